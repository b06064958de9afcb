judge_baseline_models: [old]
judge_min_pairs: 30
judge_criteria: {default: {range: [1, 5]}}
judge_models: [{model: old}, {model: new}]
