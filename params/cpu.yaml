# The published study: all folds and languages, with the models that suit a CPU. Its reports are committed, so they
# quote only the corpora whose licences allow it. One page of each chapter tells its method, and the rest are `brief`.
# docs/parameters.md explains the keys.
version: 1
quote_corpus: false

models:
  probes: {similarity_model: minilm}
  compact: {schedules: {multilingual: {epochs: 5}}}  # an epoch there holds each problem nine times, once a language
  flan-t5-small: {epochs: 2, batch_size: 16, learning_rate: 0.001, warmup_steps: 20, decoding: {beams: 1, batch_size: 64}}
  HuggingFaceTB/SmolLM2-135M-Instruct: &briefly {max_tokens: 32, parallel: 4}
  google/flan-t5-base: *briefly

jobs:
  - {notebook: 01_data_prep}
  - {notebook: 01_data_prep, corpus: multimwp-simple, comparison_lines: 40, brief: true}
  - {notebook: 01_data_prep, corpus: [gsm8k, bmwp], brief: true}
  - notebook: 01_data_prep
    corpus: &both [multimwp-simple, multimwp-algebraic]
    similarity_model: minilm
    brief: true
    resources: &neural {gpus: 1, mem_mb: 8000, minutes: 240}  # the GPU is used only if there is one
  - {notebook: 02_diversity}

  # Solvers: a job a fold, then one that reports on all ten.
  - {name: folds, notebook: 03_solver, model: [bilstm, encoder], fold: &ten [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], resources: *neural, brief: true}
  - {name: solvers, notebook: 03_solver, model: linear}
  - {name: solvers, notebook: 03_solver, model: [majority, nearest, bilstm, encoder], after: [folds], brief: true}
  - {notebook: 03f_bilstm_ablations, train: all, after: [folds], resources: *neural}
  - name: nine_solvers
    notebook: 03_solver
    corpus: multimwp-simple
    language: &nine [sq, as, zh, en, hi, or, si, ta, ur]
    model: [majority, nearest, linear]
    brief: true
  - {name: multilingual_fold, notebook: 03_solver, corpus: multimwp-simple, language: all, model: encoder, fold: 0, resources: *neural, brief: true}
  - {notebook: 03_solver, corpus: multimwp-simple, language: all, model: encoder, after: [multilingual_fold], brief: true}
  - {name: steps, notebook: 03_solver, corpus: [hawp, draw, alg514], model: steps, resources: *neural, brief: true}
  - {name: steps, notebook: 03_solver, corpus: multimwp-simple, language: all, model: steps, resources: *neural, brief: true}
  - {name: encoded_folds, notebook: 03_solver, model: steps-encoder, fold: [0], resources: *neural, brief: true}  # `paper` has all ten
  - {notebook: 03g_step_solver, corpora: "hawp, asdiv, gsm8k, draw, alg514", most_problems: null, after: [solvers, multilingual_fold, steps]}
  - {notebook: 03b_solver_probes, after: [solvers]}
  - {notebook: 03c_transfer, languages: all, encoder_sources: hi+en, draws: 3, most_problems: null, resources: *neural}
  - {notebook: 03d_llm_baselines, language: en, rows: 100, llms: "HuggingFaceTB/SmolLM2-135M-Instruct, google/flan-t5-base", after: [nine_solvers, multilingual_fold], resources: *neural}
  - {notebook: 03e_evaluation, corpus: multimwp-simple, language: as, train: bmwp, model: linear, against: nearest}
  - {notebook: 03e_evaluation, corpus: draw, model: nearest, against: linear}

  # Generators (Table VII).
  - {name: generators, notebook: 04_generation_baselines, language: hi, model: compact, resources: *neural}
  - {notebook: 04_generation_baselines, corpus: *both, language: *nine, model: [lookup, edit], split: [standard, grouped], brief: true}
  - {name: generators, notebook: 04_generation_baselines, language: [en, hi], model: stories, brief: true}
  - {name: generators, notebook: 04_generation_baselines, language: *nine, model: compact, resources: *neural, brief: true}
  - {name: more_generators, notebook: 04_generation_baselines, corpus: multimwp-algebraic, language: *nine, model: compact, resources: *neural, brief: true}
  - {name: more_generators, notebook: 04_generation_baselines, language: [en, hi], model: compact, split: grouped, resources: *neural, brief: true}
  - {name: generators, notebook: 04_generation_baselines, language: en, model: flan-t5-small, split: [standard, grouped], resources: *neural, brief: true}
  - {name: generators, notebook: 04_generation_baselines, language: [hi, ta], model: warm, resources: *neural, brief: true}
  # XLM-R's tokenizer stands in for mBART50's.
  - notebook: 04b_like_for_like
    languages: all
    tokenizer: FacebookAI/xlm-roberta-base
    other_tokenizers: google/flan-t5-small
    after: [generators, more_generators]

  # The constraint (Table IX). The first constrained job chooses α on Hindi validation, and the others read its choice.
  - {name: controls, notebook: 04_generation_baselines, language: hi, model: compact, seed: [1, 2, 3], resources: *neural, brief: true}
  - {name: controls, notebook: 05_constraint_training, language: hi, variant: control, seed: [1, 2, 3], brief: true, resources: *neural}
  - {name: controls, notebook: 05_constraint_training, language: en, variant: control, brief: true, resources: *neural}
  - {name: ours, notebook: 05_constraint_training, language: [hi, en], variant: slots, brief: true, resources: *neural}
  - {name: ours, notebook: 05_constraint_training, language: hi, variant: redrawn, brief: true, resources: *neural}
  - {name: alpha, notebook: 05_constraint_training, language: hi, seed: 2, after: [controls], brief: true, resources: *neural}
  - {name: seeds, notebook: 05_constraint_training, language: hi, seed: 3, after: [alpha], brief: true, resources: *neural}
  - {name: languages, notebook: 05_constraint_training, language: [sq, as, zh, en, or, si, ta, ur], after: [generators, ours, alpha], brief: true, resources: *neural}
  - {notebook: 05_constraint_training, language: [hi, en], variant: [picked, recalled], after: [ours], brief: true}
  # This page sets the variants side by side, and concludes.
  - {name: constrained, notebook: 05_constraint_training, language: hi, after: [generators, controls, ours, alpha, seeds, languages], resources: *neural}
  # A pretrained model, as in the paper. It takes the α that was chosen for `compact`.
  - {name: flan, notebook: 05_constraint_training, language: en, model: flan-t5-small, variant: control, seed: [1, 2], brief: true, resources: *neural}
  - {name: flan, notebook: 05_constraint_training, language: en, model: flan-t5-small, alpha: 0.1, seed: 2, brief: true, resources: *neural}
  - {notebook: 05_constraint_training, language: en, model: flan-t5-small, alpha: 0.1, after: [generators, flan], resources: *neural}
  # Each of these trains one model, and records all nine languages.
  - {name: constrained, notebook: 05_constraint_training, language: hi, variant: [multilingual, constrained-multilingual], after: [alpha], brief: true, resources: *neural}

  # The first covers HAWP's solvers and the generators in Hindi.
  - {notebook: 06_error_analysis, corpus: hawp, after: [solvers, steps, generators, alpha, constrained]}
  - {notebook: 06_error_analysis, corpus: multimwp-simple, language: [sq, as, zh, en, or, si, ta, ur], after: [nine_solvers, multilingual_fold, steps, generators, alpha, constrained], brief: true}
