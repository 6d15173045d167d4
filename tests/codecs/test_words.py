"""The parts that the compiled models share, against plain lists and strings."""

from random import Random

import pytest

from blocks import block_of
from wkheap_vm.codecs.bits import BitReader, BitWriter
from wkheap_vm.codecs.dictionary import ABSENT, Dictionary
from wkheap_vm.controller.port import merged


def test_a_dictionary_is_a_list_of_sixteen_words():
    rng, dictionary, plain = Random(1), Dictionary(), [0] * 16
    for _ in range(2000):
        word, position, low_bits = (
            rng.getrandbits(6) << rng.choice((0, 26)),
            rng.randrange(16),
            rng.randrange(4),
        )
        matches = [at for at, each in enumerate(plain) if each >> low_bits == word >> low_bits]
        assert dictionary.find(word, low_bits) == min(matches, default=ABSENT)
        assert dictionary.find_near(word, low_bits) == min([*matches, 4])
        if rng.random() < 0.5:
            dictionary.push(word, position)
            plain = [word, *plain[:position], *plain[position + 1 :]]
        else:
            dictionary.replace(position, word)
            plain[position] = word
        assert [dictionary.at(at) for at in range(16)] == plain


@pytest.mark.parametrize("seed", range(5))
def test_fields_of_up_to_55_bits_are_written_and_read_back(seed):
    rng, out = Random(seed), BitWriter(1400)
    lengths = [rng.choice((55, rng.randint(1, 55))) for _ in range(200)]
    fields = [(rng.choice((rng.getrandbits(length), (1 << length) - 1)), length) for length in lengths]
    for field in fields:
        out.put(*field)
    block = out.finish()
    assert block == block_of("".join(f"{bits:0{length}b}" for bits, length in fields))
    reader = BitReader("test", block)
    assert [(reader.take(length), length) for length in lengths] == fields
    assert reader.peek(20) == 0
    reader.finish()


@pytest.mark.parametrize("select", range(16))
def test_a_merge_takes_the_selected_bytes(select):
    old, word = b"\x01\x82\x03\x84", b"\xf5\x06\xf7\x08"
    mixed = bytes((word if select >> lane & 1 else old)[lane] for lane in range(4))
    old, word, mixed = (int.from_bytes(each, "little", signed=True) for each in (old, word, mixed))
    assert merged(old, word, select) == mixed
