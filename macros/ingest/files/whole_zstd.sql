{# DuckDB refuses a cut-off gzip file, but reads what there is of a zstd one. So step over its blocks, as RFC 8878 lays them out. #}
{% macro check_zstd_is_whole(input_name, file) %}
    {% set sql %}
        with recursive
        file as materialized (select content, size from read_blob({{ mirror_judge.file_list([file]) }})),
        walk (place, is_in_frame, checksum) as (
            select 0::bigint, false, 0::bigint
            union all
            select
                place + case
                    when is_in_frame then 3 + if(b[1] & 6 = 2, 1, (b[1] + (b[2] << 8) + (b[3] << 16)) >> 3) + (b[1] & 1) * checksum
                    when b[1] >> 4 = 5 then 8 + b[5] + (b[6] << 8) + (b[7] << 16) + (b[8] << 24)
                    else 5 + if(b[5] & 32 = 0, 1, 0) + [0, 1, 2, 4][1 + (b[5] & 3)] + [(b[5] >> 5) & 1, 2, 4, 8][1 + (b[5] >> 6)]
                end,
                if(is_in_frame, b[1] & 1 = 0, b[1] >> 4 <> 5),
                if(is_in_frame, checksum, b[5] & 4)
            from (
                select walk.*, [('0x' || byte)::bigint for byte in regexp_extract_all(hex(content[place + 1:place + 8]), '..')] as b
                from walk, file
                where place < size
            )
        )
        select count(*) from walk, file where place = size and not is_in_frame
    {% endset %}
    {% if not run_query(sql)[0][0] %}
        {% do mirror_judge.stop(input_name ~ ': ' ~ file ~ ' is cut off, or is not zstd. Copy it again.') %}
    {% endif %}
{% endmacro %}
