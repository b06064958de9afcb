{# Whether a value of error_cause says that the call failed. #}
{% macro names_an_error(error_cause) -%}
    (lower({{ error_cause }}) not in ('none', 'null', 'nan', 'na', 'n/a', 'ok', 'no', 'false', '0', '0.0', 'success', '-'))
{%- endmacro %}


{#
    Whether a text is a harness's message about a failed call. A judge's own reasons often speak of errors,
    so the text must be short, begin as such a message does, and name the machinery or nothing else.
#}
{% macro reads_as_error(text) -%}
    {%- set subject = '(judge|grader|grading|evaluat[a-z]+|scor[a-z]+|metric|llm|api|http|request|connection|server|pars[a-z]+)' -%}
    {%- set machinery = 'time[d ]*out|http|status|\\b[45][0-9][0-9]\\b|rate.?limit|\\bapi|connect|pars(e|ing)|decod|quota|overload|unavailable'
        ~ '|context.(length|window)|retries|judge|grader|evaluat' -%}
    {%- set openings = [
        '(error|exception|timeout|timed out|traceback .*)\\W*$',
        subject ~ '( call)?[ _]?(error|exception|failed|failure|timed out|timeout)(\\W*$| *[:(0-9]| after| with)',
        '(error|[a-z.]+(error|exception))( code| during [a-z ]+| in [a-z ]+| while [a-z ]+)? *[:(].*(' ~ machinery ~ ')',
        '[a-z.]*(timeout|ratelimit|connection|api|server|http|decode|parser)[a-z]*(error|exception)',
        '(failed|unable) to (parse|evaluate|grade|score) *($|[.:]|the (judge|grader)|judge|grader|json|output)',
        '(rate limit (exceeded|reached)|[45][0-9][0-9] (internal|service|too many|bad gateway|gateway))',
    ] -%}
    case when length({{ text }}) < 500 then {{ mirror_judge.has_match(text, '(?i)^\\W*(' ~ openings | join('|') ~ ')') }} end
{%- endmacro %}
