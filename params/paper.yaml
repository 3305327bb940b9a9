# The cpu study, plus the multiMWP paper's four generators and the other long runs. It needs a GPU; `--dry-run` counts
# its jobs. The four models' defaults are the paper's Table XV: 30 epochs, batch 8, and Adam at 1e-4. The last epoch is
# scored, as in the authors' code.
version: 1
extends: cpu
quote_corpus: true

models:
  bilstm: {vectors: pretrained}
  # Accumulation and checkpointing save memory, and leave the gradient alone. Two mBART50s with Adam's state don't fit a
  # 16 GB card, so there the runs with an equation take `small-card`, and their scores are signed `optimiser:adafactor`.
  mbart50: {accumulation: 4, gradient_checkpointing: true, mwp2eq_in_control: true, schedules: {small-card: {optimiser: adafactor, accumulation: 8}}}
  mt5: {accumulation: 4}
  m2m100: {accumulation: 2}
  compact: {schedules: {constrained-multilingual: {epochs: 10}}}  # each problem is seen as often as by a model of one language
  Qwen/Qwen3-4B-Instruct-2507: {examples: similar, parallel: 4}

jobs:
  # multiMWP's Figure 2 with one of the authors' XLM-R sentence models, and the rest of it with LaBSE.
  - notebook: 01_data_prep
    corpus: &both [multimwp-simple, multimwp-algebraic]
    similarity_model: xlm-r-paraphrase
    resources: &large {gpus: 1, threads: 4, mem_mb: 32000, minutes: 1440}
  - {notebook: 01_data_prep, corpus: multimwp-algebraic, similarity_model: labse, resources: *large}

  # All ten folds of the step solver's stronger form.
  - {name: encoded_folds, notebook: 03_solver, model: steps-encoder, fold: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], brief: true}
  - {notebook: 03_solver, model: steps-encoder, after: [encoded_folds], brief: true}

  # Language models.
  - {notebook: 03d_llm_baselines, language: [en, hi, zh], rows: 200, llms: HuggingFaceTB/SmolLM2-1.7B-Instruct, brief: true, after: [nine_solvers], resources: *large}
  - {notebook: 03d_llm_baselines, corpus: gsm8k, llms: HuggingFaceTB/SmolLM2-1.7B-Instruct, brief: true, resources: *large}
  - {notebook: 03d_llm_baselines, language: &nine [sq, as, zh, en, hi, or, si, ta, ur], llms: Qwen/Qwen3-4B-Instruct-2507, rows: null, after: [nine_solvers], resources: *large}

  # Table VII
  - {name: baselines, notebook: 04_generation_baselines, corpus: *both, language: *nine, model: [mbart50, mt5, m2m100, indicbart], resources: *large}
  # Table X
  - {notebook: 04_generation_baselines, corpus: *both, language: [si, ta], model: indicbart, variant: romanised, resources: *large}

  # Table IX, and the control that it lacks
  - {name: mbart, notebook: 05_constraint_training, model: mbart50, language: hi, variant: control, resources: *large}
  - {name: mbart_alpha, notebook: 05_constraint_training, model: mbart50, language: hi, resources: *large}
  - {name: mbart, notebook: 05_constraint_training, model: mbart50, language: [sq, as, zh, en, or, si, ta, ur], after: [mbart_alpha], resources: *large}
  - {name: mbart, notebook: 05_constraint_training, model: mbart50, language: hi, variant: [multilingual, constrained-multilingual], after: [mbart_alpha], resources: *large}

  - {notebook: 06_error_analysis, corpus: hawp, after: [baselines, mbart_alpha, mbart]}
  - {notebook: 06_error_analysis, corpus: multimwp-simple, language: [sq, as, zh, en, or, si, ta, ur], after: [baselines, mbart_alpha, mbart]}
