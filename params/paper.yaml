# The cpu study, plus the multiMWP paper's four generators. It needs a GPU; `--dry-run` counts its jobs.
# The paper's settings (30 epochs, batch 8, Adam at 1e-4, warm-up, early stopping) are these models' defaults.
version: 1
extends: cpu
quote_corpus: true

# These make each job fit a 16 GB card and 25 GB of disk, and keep the batch of 8. Two mBART50s and Adam's state don't
# fit, so the constrained runs and their control use Adafactor. On a larger machine, delete `optimiser` and see the dry run.
models:
  mbart50: {accumulation: 4, gradient_checkpointing: true, schedules: {constrained: {optimiser: adafactor, accumulation: 8}}}
  mt5: {accumulation: 4}
  m2m100: {accumulation: 2}
  flan-t5-small: {epochs: 30, patience: 2, learning_rate: 0.0005}  # until validation stops improving
  Qwen/Qwen3-4B-Instruct-2507: {examples: similar, max_tokens: 64, parallel: 4}

jobs:
  - notebook: 01_data_prep
    corpus: &both [multimwp-simple, multimwp-algebraic]
    similarity_model: [labse, xlm-r]
    resources: &large {gpus: 1, threads: 4, mem_mb: 32000, minutes: 1440}

  # HAWP's Table 11, retrained without the problems that need an unstated number. `cpu` has only its first fold.
  - {notebook: 03_solver, model: bilstm, variant: no-implicit, brief: true, resources: {gpus: 1, minutes: 240}}

  # All ten folds of the step solver's stronger form.
  - {name: encoded_folds, notebook: 03_solver, model: steps-encoder, fold: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], brief: true}
  - {notebook: 03_solver, model: steps-encoder, after: [encoded_folds], brief: true}

  - {notebook: 03d_llm_baselines, language: [sq, as, zh, en, hi, or, si, ta, ur], llms: Qwen/Qwen3-4B-Instruct-2507, rows: null, after: [nine_solvers], resources: *large}

  - {notebook: 03d_llm_baselines, language: hi, llms: "HuggingFaceTB/SmolLM2-135M-Instruct, google/flan-t5-base", brief: true, after: [nine_solvers], resources: *large}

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

  # The three arms on a small pretrained model, with three seeds.
  - {name: flan, notebook: 04_generation_baselines, model: flan-t5-small, language: en, seed: [1, 2, 3], resources: *large}
  - {name: generators, notebook: 04_generation_baselines, model: flan-t5-small, language: en, split: grouped, brief: true, resources: *large}
  - {name: flan, notebook: 05_constraint_training, model: flan-t5-small, language: en, variant: control, seed: [1, 2, 3], resources: *large}
  - {notebook: 05_constraint_training, model: flan-t5-small, language: en, seed: [1, 2, 3], after: [flan], resources: *large}

  - {notebook: 06_error_analysis, corpus: hawp, after: [baselines, mbart_alpha, mbart]}
  - {notebook: 06_error_analysis, corpus: multimwp-simple, language: [sq, as, zh, en, or, si, ta, ur], after: [baselines, mbart_alpha, mbart]}
