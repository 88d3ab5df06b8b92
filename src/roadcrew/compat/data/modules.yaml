# What a program may import. A name is roadcrew.compat's, or NAME=.MODULE:NAME for one in a module under it.
# *.MODULE is all that such a module offers.
crewai: [Agent, Task, Crew, Process, LLM, BaseLLM, CrewBase, CrewOutput, TaskOutput, Flow, LLMGuardrail, PlanningConfig]
crewai.agent.planning_config: [PlanningConfig]
crewai.tasks.llm_guardrail: [LLMGuardrail]
crewai.knowledge.knowledge_config: [KnowledgeConfig]
crewai.lite_agent: ["LiteAgentOutput=:TaskOutput"]
crewai.lite_agent_output: ["LiteAgentOutput=:TaskOutput"]
crewai.agent: [Agent]
crewai.agents.agent_builder.base_agent: ["BaseAgent=:Agent"]
crewai.task: [Task, TaskOutput]
crewai.tasks: [TaskOutput]
crewai.tasks.task_output: [TaskOutput]
crewai.tasks.conditional_task: [ConditionalTask]
crewai.crew: [Crew]
crewai.crews: [CrewOutput]
crewai.crews.crew_output: [CrewOutput]
crewai.process: [Process]
crewai.llm: [LLM, BaseLLM]
crewai.llms.base_llm: [BaseLLM]
crewai.utilities.exceptions.context_window_exceeding_exception:
  [LLMContextLengthExceededError, LLMContextLengthExceededException]
crewai.project: [CrewBase, agent, task, crew, llm, callback, before_kickoff, after_kickoff, output_json,
  output_pydantic, "tool=.project:tool"]
crewai.flow: [Flow, start, listen, router, or_, and_, persist, human_feedback, HumanFeedbackResult,
  HumanFeedbackPending, HumanFeedbackProvider, PendingFeedbackContext]
crewai.flow.flow: [Flow, FlowState, start, listen, router, or_, and_]
crewai.flow.human_feedback: [human_feedback, HumanFeedbackResult]
crewai.flow.async_feedback: [HumanFeedbackPending, HumanFeedbackProvider, PendingFeedbackContext]
crewai.flow.persistence: [persist, FlowPersistence, SQLiteFlowPersistence]
crewai.flow.persistence.base: [FlowPersistence]
crewai.flow.persistence.decorators: [persist]
crewai.flow.persistence.sqlite: [SQLiteFlowPersistence]
crewai.types.streaming: [StreamChunk, StreamChunkType]
crewai.events: &events ["*.events"]
crewai.events.base_event_listener: *events
crewai.events.base_events: *events
crewai.events.event_bus: *events
crewai.events.types.agent_events: *events
crewai.events.types.crew_events: *events
crewai.events.types.flow_events: *events
crewai.events.types.llm_events: *events
crewai.events.types.task_events: *events
crewai.events.types.tool_usage_events: *events
crewai.utilities.events: *events
crewai.utilities.events.base_event_listener: *events
crewai.hooks: ["*.hooks"]
crewai.mcp: ["*.mcp"]
crewai.mcp.filters: ["*.mcp"]
crewai.tools: [BaseTool, tool, EnvVar]
crewai.tools.base_tool: [BaseTool, tool]
crewai.knowledge.source.string_knowledge_source: [StringKnowledgeSource]
crewai.knowledge.source.text_file_knowledge_source: [TextFileKnowledgeSource]
crewai.knowledge.source.pdf_knowledge_source: [PDFKnowledgeSource]
crewai.knowledge.source.csv_knowledge_source: [CSVKnowledgeSource]
crewai.knowledge.source.json_knowledge_source: [JSONKnowledgeSource]
crewai_tools: [BaseTool, tool, SerperDevTool, ScrapeWebsiteTool, FirecrawlScrapeWebsiteTool, WebsiteSearchTool,
  FileReadTool, FileWriterTool, DirectoryReadTool, TXTSearchTool, CSVSearchTool, PDFSearchTool, MDXSearchTool,
  JSONSearchTool, DirectorySearchTool, RagTool, MCPServerAdapter]
crewai_tools.tools: [SerperDevTool, ScrapeWebsiteTool, WebsiteSearchTool, FileReadTool]
crewai_tools.tools.base_tool: [BaseTool, tool]
