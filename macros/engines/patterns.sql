{# Whether a regular expression, written as DuckDB reads it, occurs anywhere in the text. #}
{% macro has_match(text, pattern) %}
    {{ return(adapter.dispatch('has_match', 'mirror_judge')(text, pattern)) }}
{% endmacro %}

{% macro default__has_match(text, pattern) %}
    {{ return('regexp_like(' ~ text ~ ', ' ~ mirror_judge.quote_text(pattern) ~ ')') }}
{% endmacro %}

{% macro spark__has_match(text, pattern) %}
    {# As on DuckDB, only a line feed ends a line, and (?i) covers every alphabet. #}
    {{ return('regexp_like(' ~ text ~ ', ' ~ mirror_judge.quote_text('(?du)' ~ pattern) ~ ')') }}
{% endmacro %}

{% macro duckdb__has_match(text, pattern) %}
    {{ return('regexp_matches(' ~ text ~ ', ' ~ mirror_judge.quote_text(pattern) ~ ')') }}
{% endmacro %}

{% macro postgres__has_match(text, pattern) %}
    {{ return('((' ~ text ~ ') collate "C" ~ ' ~ mirror_judge.quote_text(mirror_judge.postgres_pattern(pattern)) ~ ')') }}
{% endmacro %}


{#
    PostgreSQL reads \b as a backspace, lets a dot match a line feed, takes flags only at the start, and folds case by the locale.
    So each piece of the pattern is spelt out under the flags of its group.
#}
{% macro postgres_pattern(pattern) %}
    {% set same_as = {'\\b': '\\y', '\\B': '\\Y', '\\z': '\\Z'} %}
    {% set by_flag = {'.': ('s', '.', '[^\\n]'), '^': ('m', '(?:^|(?<=\\n))', '^'), '$': ('m', '(?=\\n|$)', '$')} %}
    {% set one_piece = '(?s)\\\\x\\w\\w|\\\\.|\\[\\^?\\]?(?:\\[:\\w+:\\]|\\\\.|[^\\]])*\\]|\\(\\?[ims-]*[:)]|\\(\\?P?<\\w+>|.' %}
    {% set flags, pieces = [''], [] %}
    {% for piece in modules.re.findall(one_piece, pattern) %}
        {% if piece[0] == '(' %}
            {% set on, _, off = (piece[2:-1] if piece[-1] in ':)' else '').partition('-') %}
            {% do flags.append(((flags.pop() if piece[-1] == ')' else flags[-1]) ~ on) | reject('in', off) | join) %}
            {% do pieces.append('(?:') if piece[-1] != ')' %}
        {% elif piece == ')' %}
            {% do flags.pop() if flags[1:] %}
            {% do pieces.append(piece) %}
        {% elif piece in by_flag %}
            {% do pieces.append(by_flag[piece][1 if by_flag[piece][0] in flags[-1] else 2]) %}
        {% elif piece[0] == '\\' %}
            {% do pieces.append(same_as.get(piece, piece.replace('\\x', '\\u00'))) %}
        {% elif 'i' not in flags[-1] or piece | lower == piece | upper %}
            {% do pieces.append(piece) %}
        {% else %}
            {% for part in modules.re.findall('(?s)\\\\x\\w\\w|\\\\.|\\[:\\w+:\\]|\\w-\\w|.', piece if piece[1:] else '[' ~ piece ~ ']') %}
                {% set has_twin = part[0].isalpha() and part[0].islower() == part[-1].islower() and part.swapcase() | length == part | length %}
                {% do pieces.append(part ~ part.swapcase() if has_twin else part) %}
            {% endfor %}
        {% endif %}
    {% endfor %}
    {{ return(pieces | join) }}
{% endmacro %}
