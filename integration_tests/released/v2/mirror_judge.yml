judge_baseline_models: [old]
judge_min_pairs: 30
judge_score_range: [1, 5]
