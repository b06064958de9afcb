-- Those that cannot ship are first, as a pull request asks whether anything broke.
from ({% include 'launches.sql' %})
where has_scores
order by {% if 'candidate' in has %}candidate_model = $candidate desc,{% endif %} is_ready_to_ship asc, answer_rank asc
