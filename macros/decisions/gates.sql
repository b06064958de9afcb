{# The launch gates, in the order in which they are reported. Each is the model int_judge__gate_<name>. #}
{% macro gates() %}
    {{ return([
        'better', 'enough_pairs', 'missing_pairs', 'style', 'family', 'people', 'audit', 'other_judges', 'other_criteria', 'panel',
        'many_candidates', 'repeats', 'recent', 'repeated_looks',
    ]) }}
{% endmacro %}


{# A rate of B's with its interval, as the candidate's. `around` is a pattern that each figure is first put into. #}
{% macro candidate_estimate(is_candidate_b, rate_B, name, around='%s') -%}
    {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] -%}
        {{ mirror_judge.for_candidate(is_candidate_b, around % (rate_B ~ own), around % (rate_B ~ other)) }} as {{ name }}{{ own }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# One figure of B's, as the candidate's. Where that is A, it is one less `opposite`, or one less the same figure. #}
{% macro for_candidate(is_candidate_b, rate_B, opposite=none) -%}
    if({{ is_candidate_b }}, {{ rate_B }}, 1 - {{ opposite or rate_B }})
{%- endmacro %}
