{# One end of Wilson's interval for a share of independent trials. `side` is -1 or 1. #}
{% macro wilson_bound(share, trials, side) -%}
    {%- set z2 = 'power(' ~ mirror_judge.z_value() ~ ', 2) / ' ~ trials -%}
    {{ mirror_judge.clip('(' ~ share ~ ' + ' ~ z2 ~ ' / 2 + ' ~ side ~ ' * sqrt(' ~ z2 ~ ' * (' ~ share ~ ' * (1 - ' ~ share ~ ') + ' ~ z2 ~ ' / 4))) / (1 + ' ~ z2 ~ ')') }}
{%- endmacro %}
