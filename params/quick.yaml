# The default: the six chapters and the results, on the real corpora. Neural models run on one fold or language with
# capped steps, and no hub model is used. docs/parameters.md explains the keys.
version: 1
note: >-
  The quick profile: neural models are undertrained, on one fold or language with capped steps.
  The cpu profile has the figures to cite.

models:
  bilstm: {max_steps: 100, validate_every: 25}
  augment: {stories: 300}
  probes: {folds: 1, transfer_languages: [hi], most_problems: 600}
  compact: {width: 96, feed_forward: 192, vocabulary: 1500, learning_rate: 0.006, warmup_steps: 20, max_steps: 120,
            max_tokens: 64, decoding: {beams: 1}}
  constraint: {alpha: 0.3, tries: 4}

# The long jobs come first, so that no core is idle at the end.
jobs:
  - {name: generators, notebook: 05_constraint_training, language: hi, resources: {gpus: 1}}
  - {name: fold, notebook: 03_solver, model: bilstm, fold: 0, brief: true, resources: {gpus: 1}}
  - {name: solvers, notebook: 03_solver, model: bilstm, after: [fold]}
  - {name: generators, notebook: 04_generation_baselines, language: hi, model: compact, resources: {gpus: 1}}
  # The control has the equation in its input, as the constrained model does, and no equation loss.
  - {name: generators, notebook: 05_constraint_training, language: hi, variant: control, brief: true, resources: {gpus: 1}}
  - {name: generators, notebook: 04_generation_baselines, language: hi, model: [lookup, edit], brief: true}
  # HAWP's solvers, and the generators in Hindi.
  - {notebook: 06_error_analysis, corpus: hawp, after: [solvers, generators]}
  - {notebook: 01_data_prep}
  - {notebook: 02_diversity}
