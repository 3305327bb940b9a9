# The default: every notebook on the real corpora. Cheap models run in full. Neural ones run on one fold or language
# with capped steps, and no hub model is used. docs/parameters.md explains the keys.
version: 1
note: >-
  The quick profile: neural models are undertrained, on one fold or language with capped steps.
  The cpu profile has the figures to cite.

models:
  bilstm: {max_steps: 200}
  augment: {stories: 300}
  probes: {folds: 1, transfer_languages: [hi], most_problems: 600}
  compact: {width: 96, feed_forward: 192, vocabulary: 1500, learning_rate: 0.006, warmup_steps: 20, max_steps: 120,
            max_tokens: 64, decoding: {beams: 1}}
  constraint: {alpha: 0.3, tries: 4}

# The long jobs come first, so that no core is idle at the end.
jobs:
  - {notebook: 01_data_prep}
  - {notebook: 02_diversity}

  - {name: fold, notebook: 03_solver, model: bilstm, fold: 0, resources: {gpus: 1}}
  - {name: solvers, notebook: 03_solver, model: bilstm, after: [fold]}
  - {name: solvers, notebook: 03_solver, model: linear}
  - {notebook: 03b_solver_probes, after: [solvers]}
  - {notebook: 03c_transfer}
  - {notebook: 03d_llm_baselines}
  - {notebook: 03f_bilstm_ablations, after: [fold]}
  - {notebook: 03g_step_solver}
  - {notebook: 03e_evaluation, corpus: multimwp-simple, language: hi, train: hawp, model: nearest, against: majority}

  # The control has the equation in its input, as the constrained model does, and α = 0.
  - {name: compact, notebook: 04_generation_baselines, language: hi, model: compact, resources: {gpus: 1}}
  - {name: compact, notebook: 05_constraint_training, language: hi, variant: [control, recalled], brief: true, resources: {gpus: 1}}
  - {name: constrained, notebook: 05_constraint_training, language: hi, after: [compact], resources: {gpus: 1}}
  - {name: stories, notebook: 04_generation_baselines, language: hi, model: stories}

  # HAWP's solvers, and the generators in Hindi.
  - {notebook: 06_error_analysis, corpus: hawp, after: [stories, solvers, compact, constrained]}

  - notebook: 03_solver
    corpus: multimwp-simple
    language: &nine [sq, as, zh, en, hi, or, si, ta, ur]
    model: linear
  - {notebook: 04_generation_baselines, corpus: [multimwp-simple, multimwp-algebraic], language: *nine, model: edit}
  - {notebook: 04_generation_baselines, language: [en, hi], model: edit, split: grouped}
  # Each page of `edit` scores `lookup` too, so it has pages of its own on Simple only.
  - {notebook: 04_generation_baselines, language: *nine, model: lookup}
  - {notebook: 04b_like_for_like, corpus: multimwp-simple, languages: hi, after: [compact]}
