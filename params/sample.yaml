# Every notebook on the bundled, model-written sample, with tiny models and no network.
# It shows that the study runs. Its figures mean nothing. docs/parameters.md explains the keys.
version: 1
data: sample
folds: 3

models:
  bilstm: {embedding_size: 32, hidden_size: 32, max_steps: 40, validate_every: 20, draws: 2, vocabulary_size: 500, vectors: trained}
  augment: {stories: 40}
  probes: {folds: 1, transfer_languages: [hi], most_problems: 40}
  compact: {width: 32, feed_forward: 64, heads: 2, decoder_layers: 1, vocabulary: 300, batch_size: 8, max_steps: 12,
            max_tokens: 32, decoding: {beams: 1}}
  constraint: {alphas: [0.1, 1], tries: 2}

jobs:
  - {notebook: 01_data_prep}
  - {notebook: 01b_new_language}
  - {notebook: 02_diversity}
  - {name: fold, notebook: 03_solver, model: bilstm, fold: 0, brief: true}
  - {name: solvers, notebook: 03_solver, model: bilstm, after: [fold]}
  - {name: solvers, notebook: 03_solver, model: linear}
  - {notebook: 03b_solver_probes}
  - {notebook: 03c_transfer, languages: en+hi, most_problems: 60}
  - {notebook: 03d_llm_baselines}
  - {notebook: 03f_bilstm_ablations, after: [fold]}
  - {notebook: 03g_step_solver, most_problems: 30}
  - {notebook: 03e_evaluation, model: linear, against: nearest}
  - {name: generators, notebook: 04_generation_baselines, language: hi, model: [compact, edit]}
  - {name: generators, notebook: 04_generation_baselines, language: hi, model: [lookup, stories], brief: true}
  - {notebook: 04b_like_for_like, corpus: multimwp-simple, languages: hi, after: [generators]}
  - {name: variants, notebook: 05_constraint_training, language: hi, variant: [control, recalled], brief: true}
  - {name: constrained, notebook: 05_constraint_training, language: hi}
  # HAWP's solvers, and the generators in Hindi.
  - {notebook: 06_error_analysis, corpus: hawp, after: [solvers, generators, variants, constrained]}
  - {notebook: playground}
