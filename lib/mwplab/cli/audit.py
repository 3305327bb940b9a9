"""`mwplab audit`."""

from dataclasses import asdict

from mwplab.cli import file_options as options
from mwplab.cli.output import JsonOption, LanguageOption, print_json, warn
from mwplab.runtime.progress import progress


def audit(
    file: options.FileArgument,
    language: LanguageOption = None,
    text_column: options.TextColumnOption = None,
    equation_column: options.EquationColumnOption = None,
    answer_column: options.AnswerColumnOption = None,
    equations: options.EquationsOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """List a file's faulty rows, such as an answer that disagrees with its equation, and those that we can't check."""
    from mwplab.corpora.audit import audit as audit_problems
    from mwplab.corpora.readers import read_problems
    from mwplab.languages.language import get_language

    problems = read_problems(
        file,
        language,
        text_column=text_column,
        equation_column=equation_column,
        answer_column=answer_column,
        equations=equations,
        sheet=sheet,
        encoding=encoding,
        keep_outsize=True,
    )
    languages = [get_language(code) for code in dict.fromkeys(problem.language for problem in problems)]
    for known in languages:
        if known.lacks:
            warn(known.lacks)
    findings = audit_problems(progress(problems, "auditing"))
    counts = {
        "problems": len(problems),
        "equations": sum(problem.equation is not None for problem in problems),
        "answers": sum(problem.answer is not None for problem in problems),
    }
    faults = [finding for finding in findings if finding.severity == "fault"]
    repeats = {finding.id for finding in faults if finding.kind == "duplicate"}
    faulty = {finding.id for finding in faults if finding.kind != "duplicate"}
    if as_json:
        counts |= {"repeats": len(repeats), "faulty": len(faulty)}
        print_json(counts | {"languages": [known.code for known in languages], "findings": list(map(asdict, findings))})
        return
    texts = {problem.id: problem.text for problem in problems}
    for finding in findings:
        text = texts[finding.id]
        print(f"{finding.id}: {finding.kind} ({finding.severity}): {finding.message}")
        if text:
            print(f"    {text if len(text) <= 90 else text[:90] + '…'}")
    read = ", ".join(f"{name}: {count:,}" for name, count in counts.items())
    noted = {finding.id for finding in findings} - faulty - repeats
    names = ", ".join(known.name for known in languages)
    rows = f"repeats: {len(repeats):,}; faulty rows: {len(faulty):,}; other rows with notes: {len(noted):,}"
    print(f"{names}; {read}; {rows}")
