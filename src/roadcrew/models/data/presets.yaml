# How to talk to each provider. The fields and their defaults are those of `Preset` in presets.py.
# `context_window` is a size that the provider's current chat models all reach; LLM(context_window=) overrides it.
openai:
  base_url: https://api.openai.com/v1
  url_variables: [OPENAI_BASE_URL, OPENAI_API_BASE]
  key_variables: [OPENAI_API_KEY]
  max_tokens_field: max_completion_tokens
  context_window: 128000
azure:
  aliases: [azure_openai]
  url_variables: [AZURE_OPENAI_ENDPOINT, AZURE_API_BASE, AZURE_ENDPOINT]
  url_path: /openai/v1
  key_variables: [AZURE_OPENAI_API_KEY, AZURE_API_KEY, AZURE_OPENAI_AD_TOKEN, AZURE_AD_TOKEN]
  entra_scope: https://ai.azure.com/.default
  max_tokens_field: max_completion_tokens
  context_window: 128000
anthropic:
  api: anthropic
  name_prefixes: [claude]
  base_url: https://api.anthropic.com
  url_variables: [ANTHROPIC_BASE_URL]
  key_variables: [ANTHROPIC_API_KEY]
  context_window: 200000
gemini:
  aliases: [google]
  name_prefixes: [gemini]
  base_url: https://generativelanguage.googleapis.com/v1beta/openai
  key_variables: [GEMINI_API_KEY, GOOGLE_API_KEY]
  context_window: 1000000
  # Thinking is billed against max_tokens, and since Gemini 3 it cannot be turned off.
  body_when_capped: {reasoning_effort: low}
deepseek:
  name_prefixes: [deepseek]
  base_url: https://api.deepseek.com
  url_variables: [DEEPSEEK_BASE_URL, DEEPSEEK_API_BASE]
  key_variables: [DEEPSEEK_API_KEY]
  json_mode: json_object
  context_window: 128000
  # Thinking is billed against max_tokens, and would use up a short task's whole allowance.
  body_when_capped: {thinking: {type: disabled}}
dashscope: &dashscope
  aliases: [qwen]
  base_url: https://dashscope.aliyuncs.com/compatible-mode/v1
  url_variables: [DASHSCOPE_BASE_URL, DASHSCOPE_API_BASE]
  key_variables: [DASHSCOPE_API_KEY]
  json_mode: json_object
  body_when_capped: {enable_thinking: false}
dashscope-intl:
  <<: *dashscope
  aliases: [qwen-intl]
  base_url: https://dashscope-intl.aliyuncs.com/compatible-mode/v1
modelscope:
  base_url: https://api-inference.modelscope.cn/v1
  key_variables: [MODELSCOPE_SDK_TOKEN, MODELSCOPE_API_KEY]
  json_mode: none
  body_when_capped: {enable_thinking: false}
zhipu:
  aliases: [glm, zhipuai]
  name_prefixes: [glm]
  base_url: https://open.bigmodel.cn/api/paas/v4
  key_variables: [ZHIPUAI_API_KEY, ZHIPU_API_KEY, ZAI_API_KEY]
  json_mode: json_object
  context_window: 128000
  body_when_capped: {thinking: {type: disabled}}
moonshot: &moonshot
  aliases: [kimi]
  name_prefixes: [kimi, moonshot]
  base_url: https://api.moonshot.cn/v1
  url_variables: [MOONSHOT_BASE_URL, MOONSHOT_API_BASE]
  key_variables: [MOONSHOT_API_KEY, KIMI_API_KEY]
  max_tokens_field: max_completion_tokens
  json_mode: json_object
  context_window: 256000
  body_when_capped: {thinking: {type: disabled}}
moonshot-intl:
  <<: *moonshot
  aliases: [kimi-intl]
  name_prefixes: []
  base_url: https://api.moonshot.ai/v1
groq:
  base_url: https://api.groq.com/openai/v1
  key_variables: [GROQ_API_KEY]
  json_mode: json_object
openrouter:
  base_url: https://openrouter.ai/api/v1
  key_variables: [OPENROUTER_API_KEY]
ollama:
  aliases: [ollama_chat]
  base_url: http://localhost:11434/v1
  url_variables: [OLLAMA_API_BASE, OLLAMA_HOST]
  url_path: /v1
  port: 11434
  needs_key: false
  # Past this, Ollama drops the oldest messages and says nothing.
  context_window: 4096
  reports_overflow: false
llamacpp:
  aliases: [llama.cpp, llama_cpp]
  base_url: http://localhost:8080/v1
  url_variables: [LLAMACPP_BASE_URL]
  url_path: /v1
  key_variables: [LLAMA_API_KEY]
  needs_key: false
  tool_mode: schema
  context_window: 4096
vllm:
  aliases: [hosted_vllm]
  base_url: http://localhost:8000/v1
  url_variables: [VLLM_BASE_URL, HOSTED_VLLM_API_BASE]
  url_path: /v1
  key_variables: [VLLM_API_KEY]
  needs_key: false
  context_window: 8192
