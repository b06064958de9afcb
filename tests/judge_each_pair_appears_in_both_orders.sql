{% set failures %}
    select
        comparison_id,
        cast(unmirrored_pairs as {{ string_type() }}) || ' of ' || cast(total_pairs as {{ string_type() }}) || ' pairs in '
        || {{ comparison_label('winrates') }} || ' were judged in one order only, and a judge may favour the first or second response.'
        || ' Judge the other order too, or log position_randomized if the order was random. To allow it, raise judge_max_unmirrored_share.'
        || ' To list them: select * from judge_pair_verdicts where is_unmirrored' as message
    from {{ ref('judge_winrates') }} as winrates
    where cast(unmirrored_pairs as {{ double_type() }}) / total_pairs > {{ number_setting('judge_max_unmirrored_share') }}
{% endset %}
{{ explained_test(failures) }}
