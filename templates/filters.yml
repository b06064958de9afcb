# The filters that the boards share.
variables:
  experiment: {input: select, options: {query: experiments}}
  judge: {input: select, options: {query: judges}}

queries:
  experiments: select experiment_id from judge_audit union select experiment_id from judge_queue order by 1
  judges: select judge_model_id from judge_audit union select judge_model_id from judge_queue order by 1
