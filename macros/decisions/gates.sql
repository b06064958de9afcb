{# The launch gates, in the order in which they are reported. Each is the model int_judge__gate_<name>. #}
{% macro gates() %}
    {{ return([
        'better', 'enough_pairs', 'missing_pairs', 'style', 'family', 'people', 'audit', 'other_judges', 'other_criteria', 'panel',
        'many_candidates', 'repeats', 'recent', 'repeated_looks',
    ]) }}
{% endmacro %}


{# A rate of B's, as the candidate's. Reads is_candidate_b. #}
{% macro for_candidate(rate_B, else_rate_B=none) -%}
    if(is_candidate_b, {{ rate_B }}, 1 - {{ else_rate_B or rate_B }})
{%- endmacro %}


{# The same with its interval. Under `beside_floor`, the pairs that the floor settled keep their score and their share. #}
{% macro candidate_estimate(rate_B, name, beside_floor=false) -%}
    {%- set rate = '(%s * judged_pairs + floor_points_B) / nullif(scored_pairs, 0)' if beside_floor else '%s' -%}
    {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] -%}
        {{ mirror_judge.for_candidate(rate % (rate_B ~ own), rate % (rate_B ~ other)) }} as {{ name }}{{ own }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
