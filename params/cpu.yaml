# The published study: all folds and languages, with the models that suit a CPU. Its reports are committed, so they
# quote only the corpora whose licences allow it. A `brief` job leaves its results and no page, and a notebook's first
# page stands for it in the contents. docs/parameters.md explains the keys.
version: 1
quote_corpus: false

models:
  bilstm: {vectors: trained}  # a stand-in for BPEmb's, which `paper` uses
  probes: {similarity_model: minilm}
  compact: {schedules: {constrained-multilingual: {epochs: 5}}}  # ten, as for every other run, take nearly three hours
  flan-t5-small:
    vocabulary: 1000  # so many common subwords, besides those of the training problems; a step is much quicker
    continuation_only: true
    precision: fp32
    mwp2eq_in_control: true
    epochs: 5  # validation loss is lowest before the last, and the best epoch is kept
    patience: 2
    batch_size: 16
    learning_rate: 0.001
    warmup_steps: 20
    decoding: {beams: 1, batch_size: 64}
  HuggingFaceTB/SmolLM2-135M-Instruct: &together {parallel: 16}
  HuggingFaceTB/SmolLM2-360M-Instruct: *together
  HuggingFaceTB/SmolLM2-1.7B-Instruct: *together

jobs:
  # The corpora.
  - {notebook: 01_data_prep}
  - {notebook: 01_data_prep, corpus: [gsm8k, bmwp]}
  - notebook: 01_data_prep
    corpus: multimwp-simple
    similarity_model: labse
    comparison_lines: 40
    resources: &neural {gpus: 1, mem_mb: 8000, minutes: 240}  # the GPU is used only if there is one
  - {notebook: 01_data_prep, corpus: &both [multimwp-simple, multimwp-algebraic], similarity_model: minilm, brief: true, resources: *neural}
  - {notebook: 02_diversity}

  # Solvers: a job a fold, then one that reports on all ten.
  - {name: folds, notebook: 03_solver, model: [bilstm, encoder], fold: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], brief: true, resources: *neural}
  - {name: solvers, notebook: 03_solver, model: [bilstm, linear], after: [folds]}
  - {name: solvers, notebook: 03_solver, model: [majority, nearest, encoder], after: [folds], brief: true}
  - {notebook: 03_solver, model: bilstm, variant: no-implicit, brief: true, resources: *neural}
  - {name: nine_solvers, notebook: 03_solver, corpus: multimwp-simple, language: &nine [hi, sq, as, zh, en, or, si, ta, ur], model: linear}
  - {name: nine_solvers, notebook: 03_solver, corpus: multimwp-simple, language: *nine, model: [majority, nearest], brief: true}
  - {name: multilingual_fold, notebook: 03_solver, corpus: multimwp-simple, language: all, model: encoder, fold: 0, brief: true, resources: *neural}
  - {notebook: 03_solver, corpus: multimwp-simple, language: all, model: encoder, after: [multilingual_fold], brief: true}
  - {name: steps, notebook: 03_solver, model: steps, resources: *neural}
  - {name: steps, notebook: 03_solver, corpus: [draw, alg514], model: steps, brief: true, resources: *neural}
  - {name: steps, notebook: 03_solver, corpus: multimwp-simple, language: all, model: steps, brief: true, resources: *neural}

  # Generators (Table VII).
  - {name: generators, notebook: 04_generation_baselines, language: *nine, model: compact, resources: *neural}
  - {name: generators, notebook: 04_generation_baselines, language: en, model: flan-t5-small, resources: *neural}
  - {name: generators, notebook: 04_generation_baselines, corpus: *both, language: *nine, model: [lookup, edit], split: [standard, grouped], brief: true}
  - {name: generators, notebook: 04_generation_baselines, language: hi, model: edit}
  - {name: generators, notebook: 04_generation_baselines, language: [en, hi], model: stories, brief: true}
  - {name: generators, notebook: 04_generation_baselines, corpus: multimwp-algebraic, language: *nine, model: compact, brief: true, resources: *neural}
  - {name: generators, notebook: 04_generation_baselines, language: [en, hi], model: compact, split: grouped, brief: true, resources: *neural}
  - {name: generators, notebook: 04_generation_baselines, language: en, model: flan-t5-small, split: grouped, brief: true, resources: *neural}
  - {name: generators, notebook: 04_generation_baselines, language: [hi, ta], model: warm, brief: true, resources: *neural}
  - {name: generators, notebook: 04_generation_baselines, language: hi, model: compact, seed: [2, 3], brief: true, resources: *neural}
  - {name: generators, notebook: 04_generation_baselines, language: en, model: flan-t5-small, seed: [2, 3], brief: true, resources: *neural}

  # The constraint (Table IX). The first job chooses α on Hindi validation, and the others read its choice.
  - {name: alpha, notebook: 05_constraint_training, language: hi, resources: *neural}
  - {name: arms, notebook: 05_constraint_training, language: hi, seed: [2, 3], after: [alpha], brief: true, resources: *neural}
  - {name: arms, notebook: 05_constraint_training, language: [sq, as, zh, en, or, si, ta, ur], after: [alpha], brief: true, resources: *neural}
  - {name: arms, notebook: 05_constraint_training, language: hi, variant: control, seed: [2, 3], brief: true, resources: *neural}
  - {name: arms, notebook: 05_constraint_training, language: [hi, en], variant: [control, slots, picked, recalled], brief: true, resources: *neural}
  # Each multilingual job trains one model, and records all nine languages.
  - {name: arms, notebook: 05_constraint_training, language: hi, variant: [multilingual, constrained-multilingual, redrawn], after: [alpha], brief: true, resources: *neural}
  # A pretrained model, as in the paper. It knows only English, so its α is chosen there.
  - {name: flan_alpha, notebook: 05_constraint_training, language: en, model: flan-t5-small, resources: *neural}
  - {name: arms, notebook: 05_constraint_training, language: en, model: flan-t5-small, seed: [2, 3], after: [flan_alpha], brief: true, resources: *neural}
  - {name: arms, notebook: 05_constraint_training, language: en, model: flan-t5-small, variant: control, brief: true, resources: *neural}
  - {name: arms, notebook: 05_constraint_training, language: en, model: flan-t5-small, variant: control, seed: [2, 3], brief: true, resources: *neural}

  # Errors. The first covers HAWP's solvers and the generators in Hindi.
  - {notebook: 06_error_analysis, corpus: hawp, after: [solvers, steps, generators, alpha, arms]}
  - {notebook: 06_error_analysis, corpus: multimwp-simple, language: [sq, as, zh, en, or, si, ta, ur], after: [nine_solvers, multilingual_fold, steps, generators, alpha, flan_alpha, arms]}

  # Extras.
  - {notebook: 01b_new_language, corpus: mgsm, languages: fr+de, model: google-t5/t5-small, checked: bn+te+fr+de, resources: *neural}
  - {notebook: 03b_solver_probes, after: [solvers]}
  - {notebook: 03c_transfer, languages: all, encoder_sources: hi+en, draws: 3, most_problems: null, resources: *neural}
  # With `stored_only`, a language model's run that has no job file is listed as not run. `paper` makes them.
  - notebook: 03d_llm_baselines
    rows: 200
    llms: HuggingFaceTB/SmolLM2-135M-Instruct, HuggingFaceTB/SmolLM2-360M-Instruct, HuggingFaceTB/SmolLM2-1.7B-Instruct
    openings: 100
    large_models: true
    stored_only: true
    after: [nine_solvers, multilingual_fold]
  - {notebook: 03d_llm_baselines, language: [hi, zh], rows: 200, llms: HuggingFaceTB/SmolLM2-1.7B-Instruct, stored_only: true, after: [nine_solvers, multilingual_fold], brief: true}
  - {notebook: 03d_llm_baselines, corpus: gsm8k, llms: HuggingFaceTB/SmolLM2-1.7B-Instruct, stored_only: true, brief: true}
  - {notebook: 03e_evaluation, corpus: multimwp-simple, language: as, train: bmwp, model: linear, against: nearest}
  - {notebook: 03e_evaluation, corpus: draw, model: nearest, against: linear, brief: true}
  - {name: long_runs, notebook: 03f_bilstm_ablations, train: [likeliest, borrowed-vectors], after: [folds], brief: true, resources: *neural}
  - {notebook: 03f_bilstm_ablations, train: all, after: [folds, long_runs], resources: *neural}
  - {name: encoded_folds, notebook: 03_solver, model: steps-encoder, fold: 0, brief: true, resources: *neural}  # `paper` has all ten
  - {notebook: 03g_step_solver, corpora: "hawp, asdiv, gsm8k, draw, alg514", most_problems: null, after: [solvers, multilingual_fold, steps]}
  # XLM-R's tokenizer stands in for mBART50's.
  - {notebook: 04b_like_for_like, languages: all, tokenizer: FacebookAI/xlm-roberta-base, other_tokenizers: google/flan-t5-small, after: [generators]}
