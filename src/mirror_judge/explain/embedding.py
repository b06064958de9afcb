"""Texts as unit vectors, on the CPU."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirror_judge.project import MirrorJudgeError, cache_folder, need

Vectors = NDArray[np.float32]


@functools.cache
def loaded(name: str) -> Any:
    """A model that fastembed knows, else a repository or a folder with onnx/model.onnx, under mean pooling."""
    need("fastembed", "explain")
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    folder = Path(name).expanduser()
    try:
        if name.lower() not in [model["model"].lower() for model in TextEmbedding.list_supported_models()]:
            # The dimension is only a description.
            TextEmbedding.add_custom_model(name, PoolingType.MEAN, True, ModelSource(hf=name), 0, "onnx/model.onnx")
        local = str(folder) if folder.is_dir() else None
        return TextEmbedding(name, cache_dir=str(cache_folder() / "models"), specific_model_path=local)
    except Exception as error:
        raise MirrorJudgeError(
            f"The embedding model {name} cannot be loaded: {error} Give --embedding-model another name, or a folder."
        ) from error


@dataclass(frozen=True)
class Embedder:
    name: str

    def embed(self, texts: list[str]) -> Vectors:
        vectors = np.array(list(loaded(self.name).embed(texts, batch_size=16)), dtype=np.float32)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
