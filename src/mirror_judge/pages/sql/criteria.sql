{% set condition = 'other.is_primary and other.criterion <> own.criterion' %}
{% include '_related.sql' %}
