"""The `eval`, `report` and `regrade` commands of both environments.

`eval` (command.py) has runner.py play each episode (conversation.py) between a model (endpoint.py)
and an environment (environments.py), and append it to a transcript (records.py, transcript.py).
`report` (report.py) computes figures from transcripts (summary.py, comparison.py), and shows them
as text (report_text.py) or as a page (html_report.py). `regrade` (regrade.py) scores a
transcript's replies again.
"""
