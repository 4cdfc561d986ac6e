"""Train the reader, write it to rules/trained/, and print its cross-validated figures."""

import argparse
from pathlib import Path

from forwardtest.reading.trained.model import MODEL_FILE, Model
from forwardtest.sources.data import data_path
from training import stages
from training.evaluation import summary
from training.examples import load_examples
from training.labelling import SCENARIOS, Labelled, label_all
from training.linear import quantized
from training.thresholds import choose_thresholds, measure_nested


def train(data: list[Labelled]) -> tuple[Model, list[stages.Scored]]:
    known = stages.known_features(data)
    passages, files = stages.fit_passage_models(data, known), stages.fit_file_models(data, known)
    scored = stages.score_linearly(
        data, known, [quantized(*one) for one in passages], [quantized(*one) for one in files]
    )
    forests, judges = stages.fit_passage_forests(scored), stages.fit_judges(scored)
    model = Model(
        SCENARIOS, known, stages.averaged(passages), stages.averaged(files), forests, judges, choose_thresholds(scored)
    )
    return model, scored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the benchmark's procedures.jsonl.xz")
    corpus = parser.parse_args().corpus
    if not corpus.is_file():
        parser.error(f"{corpus}: is not a file")
    model, scored = train(label_all(load_examples(corpus)))
    model.save(data_path(MODEL_FILE))
    print(summary(measure_nested(scored), by_scenario=True))


if __name__ == "__main__":
    main()
