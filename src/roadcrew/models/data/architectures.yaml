# The safetensors models that conversion.py can turn into GGUF, by `model_type` in their config.json.
# `interleaved`: llama.cpp pairs this family's rotary dimensions side by side, not half against half.
llama: {gguf: llama, interleaved: true}
mistral: {gguf: llama, interleaved: true}
smollm3: {gguf: smollm3, interleaved: true}
qwen2: {gguf: qwen2, interleaved: false}
qwen3: {gguf: qwen3, interleaved: false}
