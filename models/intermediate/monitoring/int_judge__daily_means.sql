-- Each source's day and week.
{{ config(meta={'empty_without': ['int_judge__case_days']}) }}

select * from ({{ daily_means(ref('int_judge__case_days'), 'score', ['source_id']) }}) as days
