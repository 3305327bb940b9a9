"""Machine translation by a sequence-to-sequence model from the hub or a folder, or by a prompted language model."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

import regex
from babel.core import get_global

from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.llm.messages import Request
from mwplab.llm.model import LanguageModel
from mwplab.llm.reading import finished_text
from mwplab.llm.settings import LlmSettings
from mwplab.runtime.device import choose_device
from mwplab.runtime.errors import InputError
from mwplab.runtime.pretrained import fetching, quietly
from mwplab.text.tokens import sentences

VERSION = 1  # of the recipe: raise it when a model would write something else
Translator = Callable[[Sequence[str]], list[str]]

_BATCH = 32  # sentences
# How each family spells a language. The first three force it as the output's first token, and the others start the
# input with it.
_FORCED = regex.compile(
    r"(?P<code>[a-z]{3})_(?P<script>[A-Z][a-z]{3})|__(?P<code>[a-z]{2,3})__|(?P<code>[a-z]{2})_[A-Z]{2}"
)
_PREFIXED = regex.compile(r">>(?P<code>[a-z]{2,3})(?:_(?P<script>\w+))?<<|<2(?P<code>[a-z]{2,3})>")
_PROMPT = (
    "Translate this math word problem from {source} into {target}, as a school textbook would word it. Keep every"
    " number as it is, and keep the question. Don't solve it. Reply with the translation alone.\n\n{text}"
)


def _short(code: str) -> str:
    """`npi` and `nep` are both `ne`."""
    return str(get_global("language_aliases").get(code, code)).partition("_")[0]


def language_token(tokens: Collection[str], spelling: regex.Pattern[str], language: str) -> str | None:
    """The token of a language, such as npi_Deva (NLLB), __ne__ (M2M-100), ne_NP (mBART-50) or >>npi<< (Marian)."""
    code, _, asked = language.partition("-")
    script = asked.title() if len(asked) == 4 else get_global("likely_subtags").get(_short(code), "_").split("_")[1]
    found = [one for one in map(spelling.fullmatch, tokens) if one and _short(one["code"]) == _short(code)]
    return min(found, key=lambda one: (one["script"] not in (None, script), one[0]))[0] if found else None


class Seq2SeqTranslator:
    """Greedy, and a sentence at a time: models that learnt from single sentences drop some of a longer text's."""

    def __init__(self, name: str, source: str, target: str, device: str = "auto") -> None:
        from transformers import AutoConfig, AutoModelForSeq2SeqLM, AutoTokenizer

        self._name, self._source, self._target = name, source, target
        with fetching(name):
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            self.prefix, self.first_token = self._steering(AutoConfig.from_pretrained(name))
            self._model = AutoModelForSeq2SeqLM.from_pretrained(name).to(choose_device(device)).eval()

    def _refusal(self) -> InputError:
        pair = " into ".join(get_language(code).name for code in (self._source, self._target))
        return InputError(f"{self._name} doesn't translate {pair}; try facebook/nllb-200-distilled-600M")

    def _steering(self, config: Any) -> tuple[str, int | None]:
        """What to put before each sentence, and the token that must start its translation."""
        tokenizer = self._tokenizer
        tokens = {*tokenizer.get_vocab(), *getattr(tokenizer, "lang_token_to_id", ())}
        if hasattr(tokenizer, "src_lang"):
            source, target = (language_token(tokens, _FORCED, code) for code in (self._source, self._target))
            if not (source and target):
                raise self._refusal()
            tokenizer.src_lang = source.strip("_")
            return "", tokenizer.convert_tokens_to_ids(target)
        if any(map(_PREFIXED.fullmatch, tokens)):
            if not (target := language_token(tokens, _PREFIXED, self._target)):
                raise self._refusal()
            return f"{target} ", None
        pair = [_short(code.partition("-")[0]) for code in (self._source, self._target)]
        if config.model_type == "marian":  # of one pair, which its tokenizer may name
            for own, wanted in zip((tokenizer.source_lang, tokenizer.target_lang), pair, strict=True):
                if own and len(_short(own)) == 2 and _short(own) != wanted:
                    raise self._refusal()
            return "", None
        tasks = [task for task in getattr(config, "task_specific_params", None) or {} if task.startswith("translation")]
        if tasks and "translation_{}_to_{}".format(*pair) not in tasks:  # T5 would write German, whatever was asked
            raise self._refusal()
        return "translate {} to {}: ".format(*(get_language(code).name for code in pair)), None

    def __call__(self, texts: Sequence[str]) -> list[str]:
        parted = [sentences(text, self._source) for text in texts]
        waiting = sorted({one for some in parted for one in some}, key=lambda one: (len(one), one))
        done: dict[str, str] = {}
        for start in range(0, len(waiting), _BATCH):
            batch = waiting[start : start + _BATCH]
            done |= dict(zip(batch, self._translated(batch), strict=True))
        space = " " if get_language(self._target).spaces else ""
        return [normalise(space.join(done[one] for one in some)) for some in parted]

    def _translated(self, batch: Sequence[str]) -> list[str]:
        inputs = self._tokenizer(
            [self.prefix + one for one in batch], return_tensors="pt", padding=True, truncation=True
        )
        forced = {} if self.first_token is None else {"forced_bos_token_id": self.first_token}
        most = min(3 * inputs["input_ids"].shape[1] + 10, 400)
        with quietly():
            written = self._model.generate(
                **inputs.to(self._model.device), **forced, num_beams=1, do_sample=False, max_new_tokens=most
            )
        return list(self._tokenizer.batch_decode(written[:, 1 + len(forced) :], skip_special_tokens=True))


def _prompted(name: str, source: str, target: str, device: str) -> Translator:
    model = LanguageModel(LlmSettings(model=name, max_tokens=2048), device)
    names = {"source": get_language(source).name, "target": get_language(target).name}

    def translate(texts: Sequence[str]) -> list[str]:
        requests = [Request([{"role": "user", "content": _PROMPT.format(**names, text=text)}]) for text in texts]
        return [normalise(finished_text(reply.text, reply.cut_off)) for reply in model.ask(requests)]

    return translate


def load_translator(name: str, source: str, target: str, device: str = "auto") -> Translator:
    """`name` is `openai:NAME`, or a model on the hub or in a folder."""
    if not name.startswith("openai:"):
        from transformers import AutoConfig

        with fetching(name):
            is_seq2seq = AutoConfig.from_pretrained(name).is_encoder_decoder
        if is_seq2seq:
            return Seq2SeqTranslator(name, source, target, device)
    return _prompted(name, source, target, device)
