# The cpu study, plus the multiMWP paper's four generators. It needs a GPU; `--dry-run` counts its jobs.
# The paper's settings (30 epochs, batch 8, Adam at 1e-4, warm-up, early stopping) are these models' defaults.
version: 1
extends: cpu
quote_corpus: true

# On a small card, keep the batch of 8 by accumulating. Table XV allows 1e-5 to 1e-4 for constrained runs:
# models:
#   mbart50: {batch_size: 2, accumulation: 4, schedules: {constrained: {learning_rate: 0.00005}, ta: {warmup_steps: 400}}}

jobs:
  - notebook: 01_data_prep
    corpus: &both [multimwp-simple, multimwp-algebraic]
    similarity_model: [labse, xlm-r]
    resources: &large {gpus: 1, threads: 4, mem_mb: 32000, minutes: 1440}

  # HAWP's Table 11, retrained without the problems that need an unstated number. `cpu` has only its first fold.
  - {notebook: 03_solver, model: bilstm, variant: no-implicit, brief: true, resources: {gpus: 1, minutes: 240}}

  # Table VII
  - name: baselines
    notebook: 04_generation_baselines
    corpus: *both
    language: &nine [sq, as, zh, en, hi, or, si, ta, ur]
    model: [mbart50, mt5, m2m100, indicbart]
    resources: *large
  # Table X
  - {notebook: 04_generation_baselines, corpus: *both, language: [si, ta], model: indicbart, variant: romanised, resources: *large}

  # Table IX, and the control that it lacks
  - {name: control, notebook: 05_constraint_training, model: mbart50, language: hi, variant: control, resources: *large}
  - {name: mbart_alpha, notebook: 05_constraint_training, model: mbart50, language: hi, after: [baselines, control], resources: *large}
  - {name: mbart, notebook: 05_constraint_training, model: mbart50, language: [sq, as, zh, en, or, si, ta, ur], after: [mbart_alpha], resources: *large}
  - {name: mbart, notebook: 05_constraint_training, model: mbart50, language: hi, variant: [multilingual, constrained-multilingual], after: [mbart_alpha], resources: *large}

  - {notebook: 06_error_analysis, corpus: hawp, after: [baselines, mbart_alpha, mbart]}
  - {notebook: 06_error_analysis, corpus: multimwp-simple, language: [sq, as, zh, en, or, si, ta, ur], after: [baselines, mbart_alpha, mbart]}
