"""Runs one peer on a JSON Lines corpus, and prints how many planted conflicts it pairs.

Usage: peers.py rensa|datasketch|semhash CORPUS [TRUTH]

A MinHash peer's candidates are taken as they come, unverified. That flatters both its time and its count.
"""

import json
import os
import sys

HASHES = 128
THRESHOLD = 0.8
SHINGLE_WORDS = 5
RENSA_BANDS = 8  # As in rensa's own benchmark at this threshold. datasketch chooses its own.
SEMHASH_MODEL = os.environ.get("SEMHASH_MODEL", "minishlab/potion-base-8M")


def shingles(text):
    words = text.lower().split()
    runs = zip(*(words[start:] for start in range(SHINGLE_WORDS)))
    return list(map(" ".join, runs)) or [" ".join(words)]


def run_rensa(texts):
    from rensa import RMinHash, RMinHashLSH

    sketches = RMinHash.from_token_sets(map(shingles, texts), num_perm=HASHES, seed=1)
    index = RMinHashLSH(threshold=THRESHOLD, num_perm=HASHES, num_bands=RENSA_BANDS)
    index.insert_many(sketches)
    neighbours = index.query_all(sketches)
    return lambda a, b: b in neighbours[a]


def run_datasketch(texts):
    from datasketch import MinHash, MinHashLSH

    sketches = MinHash.bulk((list(map(str.encode, shingles(text))) for text in texts), num_perm=HASHES)
    index = MinHashLSH(threshold=THRESHOLD, num_perm=HASHES)
    with index.insertion_session() as session:
        for number, sketch in enumerate(sketches):
            session.insert(number, sketch, check_duplication=False)
    neighbours = [index.query(sketch) for sketch in sketches]
    return lambda a, b: b in neighbours[a]


def run_semhash(texts):
    from model2vec import StaticModel
    from semhash import SemHash

    result = SemHash.from_records(texts, model=StaticModel.from_pretrained(SEMHASH_MODEL)).self_deduplicate()
    survivors = {removed.record: removed.duplicate_of for removed in result.filtered if not removed.exact}
    return lambda a, b: survivors.get(texts[a], texts[a]) == survivors.get(texts[b], texts[b])


def read_lines(path):
    with open(path, encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def main(peer, corpus, truth=None):
    numbers, texts = {}, []
    for record in read_lines(corpus):
        numbers[record["id"]] = len(texts)
        texts.append(record["text"])
    are_paired = {"rensa": run_rensa, "datasketch": run_datasketch, "semhash": run_semhash}[peer](texts)
    if truth:
        print(sum(are_paired(*(numbers[side["chunk"]] for side in planted["sides"])) for planted in read_lines(truth)))


if __name__ == "__main__":
    main(*sys.argv[1:])
