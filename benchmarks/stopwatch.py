"""Grades each input line's replies and prints the CPU time. It also runs on release 2."""

import json
import sys
from time import process_time

import api_design_env

if __name__ == "__main__":
    print(api_design_env.__file__, flush=True)
    for line in sys.stdin:
        replies, problem_id = json.loads(line)
        start = process_time()
        for reply in replies:
            api_design_env.grade(reply, problem_id)
        print(process_time() - start, flush=True)
