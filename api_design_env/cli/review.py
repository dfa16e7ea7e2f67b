import argparse
import json

from api_design_env.cli.designs import add_file, print_findings, read_argument
from api_design_env.cli.options import add_json
from api_design_env.grading import lint
from env_common.errors import CallerError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    submission = read_argument(arguments.file)
    if submission.error:
        raise CallerError(f"{arguments.file}: {submission.error}")
    findings = lint(submission.design)
    errors = sum(finding.severity == "error" for finding in findings)
    if arguments.json:
        keys = ("rule", "severity", "method", "path", "message")
        listed = [{key: getattr(finding, key) for key in keys} for finding in findings]
        result = {"endpoints": len(submission.design), "findings": listed}
        print(json.dumps(result | {"notes": submission.notes}, indent=2))
    else:
        print_findings(findings, submission.notes)
        print(f"Endpoints: {len(submission.design)}. Findings: {len(findings)}. Errors: {errors}.")
    if errors:
        raise SystemExit(1)
