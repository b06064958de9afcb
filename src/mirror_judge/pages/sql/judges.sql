{% set condition = 'other.criterion = own.criterion and other.contract_id <> own.contract_id and other.model_a = own.model_a' %}
{% include '_related.sql' %}
