# The files that `roadcrew create` writes.
crew:
  agents.yaml: |
    # An agent may also have tools, such as [web_search, read_page, calculator], and an llm of its own.
    researcher:
      role: a researcher of {topic}
      goal: Find what a newcomer most needs to know
    writer:
      role: a plain writer
      goal: Explain things briefly
  tasks.yaml: |
    research:
      description: List five facts about {topic}. Mark any that you are unsure of.
      expected_output: Five short bullet points
      agent: researcher
    write:
      description: Introduce {topic} to a newcomer, from those facts alone.
      expected_output: One paragraph
      agent: writer
      output_file: report.md
  crew.yaml: |
    # roadcrew run -i topic=Kyoto --model PROVIDER/NAME
    inputs:
      topic: green tea
flow:
  main.py: |
    """Drafts a paragraph, and has it shortened until it fits. Run it with: roadcrew run --model PROVIDER/NAME"""

    from pydantic import BaseModel

    from roadcrew import Agent, Crew, Flow, Task, listen, router, start

    MOST_WORDS = 80
    MOST_DRAFTS = 3


    class Article(BaseModel):
        topic: str
        text: str = ""
        drafts: int = 0


    class Writing(Flow[Article]):
        @start("too long")
        def draft(self):
            brief = "Make this half as long:\n{text}" if self.state.text else "Introduce {topic} in one paragraph."
            task = Task(description=brief, agent=Agent(role="a plain writer"))
            self.state.text = Crew(tasks=[task]).kickoff(dict(self.state)).raw
            self.state.drafts += 1

        @router(draft)
        def measure(self):
            if len(self.state.text.split()) > MOST_WORDS and self.state.drafts < MOST_DRAFTS:
                return "too long"
            return "ready"

        @listen("ready")
        def publish(self):
            return self.state.text


    if __name__ == "__main__":
        print(Writing().kickoff({"topic": "green tea"}))
