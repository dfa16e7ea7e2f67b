"""Grades each line's answers, and prints the CPU time. It uses only what release 1 has too."""

import json
import sys
from time import process_time

import api_design_env
from api_design_env.problems import catalog

if __name__ == "__main__":
    print(api_design_env.__file__, flush=True)
    for line in sys.stdin:
        answers, making = json.loads(line)
        for _, problem_id in () if making else answers:
            catalog().problem(problem_id)
        start = process_time()
        for design, problem_id in answers:
            api_design_env.grade(design, problem_id)
        print(process_time() - start, flush=True)
