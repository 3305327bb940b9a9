"""`mwplab diversity`."""

from dataclasses import asdict
from statistics import mode

from mwplab.cli import file_options as options
from mwplab.cli.output import JsonOption, LanguageOption, print_json


def diversity(
    file: options.FileArgument,
    language: LanguageOption = None,
    text_column: options.TextColumnOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure how varied a file's problems are: Lex, CLD and reduced size."""
    from mwplab.corpora.readers import read_problems
    from mwplab.metrics.diversity import diversity as measure

    problems = read_problems(file, language, text_column=text_column, sheet=sheet, encoding=encoding)
    found = measure([problem.text for problem in problems], mode(problem.language for problem in problems))
    if as_json:
        print_json(asdict(found))
        return
    print(f"{found.problems:,} problems")
    print(f"Lex  {found.lex:.2f}%  (lower is more varied)")
    print(f"CLD  {found.cld:.2f}   (higher is more varied)")
    for threshold, size in found.reduced.items():
        print(f"{size:,} are left after dropping those more than {threshold} alike")
