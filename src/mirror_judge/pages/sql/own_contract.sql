select contract_id from judge_contracts
where contract_id = $contract and judge_model_id = $judge
