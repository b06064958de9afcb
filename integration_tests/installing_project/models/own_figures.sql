with
pairs as ({{ mirror_judge.mirror_pivot(ref('own_calls'), pair_by='request_id', order='shown', choice='pick') }}),
rate as ({{ mirror_judge.mean_intervals('pairs', {'winrate': 'score_B'}) }}),
bias as ({{ mirror_judge.position_bias('pairs') }})

select rate.winrate, rate.winrate_low, bias.position_bias from rate cross join bias
