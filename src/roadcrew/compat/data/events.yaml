# For each kind of operation, CrewAI's events for its start, its end and its failure, each with its `type`.
flow: {FlowStartedEvent: flow_started, FlowFinishedEvent: flow_finished, FlowFailedEvent: flow_failed}
step: {MethodExecutionStartedEvent: method_execution_started, MethodExecutionFinishedEvent: method_execution_finished,
  MethodExecutionFailedEvent: method_execution_failed}
crew: {CrewKickoffStartedEvent: crew_kickoff_started, CrewKickoffCompletedEvent: crew_kickoff_completed,
  CrewKickoffFailedEvent: crew_kickoff_failed}
task: {TaskStartedEvent: task_started, TaskCompletedEvent: task_completed, TaskFailedEvent: task_failed}
agent: {AgentExecutionStartedEvent: agent_execution_started, AgentExecutionCompletedEvent: agent_execution_completed,
  AgentExecutionErrorEvent: agent_execution_error}
model: {LLMCallStartedEvent: llm_call_started, LLMCallCompletedEvent: llm_call_completed,
  LLMCallFailedEvent: llm_call_failed, LLMStreamChunkEvent: llm_stream_chunk}
tool: {ToolUsageStartedEvent: tool_usage_started, ToolUsageFinishedEvent: tool_usage_finished,
  ToolUsageErrorEvent: tool_usage_error}
