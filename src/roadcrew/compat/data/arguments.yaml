# CrewAI's arguments that Roadcrew's own classes lack and compat does not implement.
#   renamed: the same thing under another name.
#   inert: changes nothing that a run does here.
#   differs: the run goes on, with this warning, unless the value is off (None, False or empty).
#   unsupported: an error unless the value is off. `usual` names the one value that is accepted instead.
Agent:
  renamed: {planning: reasoning}
  inert: [respect_context_window, use_better_compaction, code_execution_mode, max_reasoning_attempts, use_stop_words]
  differs:
    cache: &cache tool results are not cached, so a repeated call runs again
    max_retry_limit: a failed request is retried (LLM's max_retries), but a task is not started over
    max_execution_time: an agent has no clock of its own; give the crew limits=Limits(seconds=...)
    max_tokens: set it on the LLM or the task
    function_calling_llm: &calling the agent's own model makes its tool calls
    planning_config: whatever its settings, the agent makes one plan for each task
    knowledge_config: the best passages are used, up to 3,000 characters
  usual: {use_system_prompt: true}
  unsupported: [allow_code_execution, multimodal, system_template,
    prompt_template, response_template, use_system_prompt, apps, a2a, skills,
    from_repository, knowledge, knowledge_storage, callbacks, checkpoint, executor_class, tool_failure_policy,
    artifacts, conversational, cache_handler, i18n]
Task:
  renamed: {guardrails: guardrail, guardrail_max_retries: max_retries, response_model: output_pydantic}
  usual: {create_directory: true}
  unsupported: [create_directory, converter_cls, input_files, artifact, tool_failure_policy,
    allow_crewai_trigger_context]
Crew:
  inert: [share_crew, full_output, chat_llm]
  renamed: {stream: is_streaming}
  differs:
    cache: *cache
    function_calling_llm: *calling
    output_log_file: no log file is written; `roadcrew runs RUN_ID` shows the steps
    tracing: &tracing nothing is sent to CrewAI; ROADCREW_TRACE=1 sends traces to OpenTelemetry
  usual: {language: en}
  unsupported: [config, prompt_file, language, language_file, knowledge, skills, checkpoint,
    memory_config, short_term_memory, long_term_memory, entity_memory, external_memory, manager_callbacks,
    tool_failure_policy, artifacts]
Flow:
  inert: [suppress_flow_events, verbose]
  differs:
    tracing: *tracing
  unsupported: [memory, input_provider, checkpoint, conversational]
LLM:
  renamed: {context_window_size: context_window, model_name: model, num_retries: max_retries, endpoint: base_url,
    deployment_name: model}
  inert: [is_litellm]
  differs:
    api_version: Azure is reached through its v1 API, which has no versions
  unsupported: [callbacks, interceptor, prefer_upload]
Tool:
  inert: [verbose]
  differs:
    collection_name: nothing is stored between runs
    summarize: it returns the matching passages as they are
  usual: {search_type: search}
  unsupported: [search_type, location, save_file, cookies, headers, adapter, similarity_threshold]
