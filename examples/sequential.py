"""Two independent tasks run side by side, and a third reads both."""

from pydantic import BaseModel

from roadcrew import Agent, Crew, Task


class Postcard(BaseModel):
    greeting: str
    message: str


historian = Agent(role="Historian", goal="Tell the past of {city} truly")
cook = Agent(role="Cook", goal="Know what {city} eats")
writer = Agent(role="Postcard writer", goal="Say much in few words")

past = Task(description="Give one surprising fact from the history of {city}.", agent=historian, context=[])
dish = Task(description="Describe one dish of {city} in a sentence.", agent=cook, context=[])
postcard = Task(description="Write a postcard home from {city}.", agent=writer, output_pydantic=Postcard)

if __name__ == "__main__":
    result = Crew(tasks=[past, dish, postcard]).kickoff(inputs={"city": "Hangzhou"})
    print(result["greeting"], result["message"], sep="\n")
