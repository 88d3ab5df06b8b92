# Every word that the runtime itself says to a model.
identity: "You are {role}."
goal: "Goal: {goal}"
context: "Context:\n{outputs}"
summary: "(Summary of older work) {summary}"
memories: "From earlier runs:\n{memories}"
expected: "Expected output: {expected}"
shape: "Answer in JSON alone: {shape}"
clipped: "\n[... {count} characters cut to fit ...]\n"

tools:
  line: "- {name}: {description} Arguments: {shape}"
  call: "{name} {arguments}"
  result: "{call}\nResult: {result}"
  no_result: "The tool returned nothing. The same call will return nothing again."
  unknown: "There is no tool named {name!r}. The tools are: {names}."
  bad_arguments: "{name} was not run: {problem}. Its arguments are JSON, shaped as: {shape}"
  blocked: "{name} was not run: {why}"
  failed: "{name} failed: {error}. Change the arguments, use another tool, or say that it could not be done."
  uncertain: >-
    This call to {name} was interrupted, so it may or may not have taken effect. Check before repeating it,
    and say in your answer that it is uncertain.
  not_kept: "This call finished before the run was interrupted. Its result was not kept."
  used_up: "{name} may be used {count} times, and has been."
  so_far: "Tool results so far:\n{results}"
  wrap_up: "The tools are now closed. Answer from what you have, and say what is missing."

react:
  rules: |-
    Tools:
    {tools}

    To use a tool, write these three lines and stop. Its result comes back as an Observation.
    Thought: why
    Action: the tool's name
    Action Input: its arguments, as JSON

    When you are done, write
    Final Answer: the whole answer
  action: "Action: {name}\nAction Input: {arguments}"
  observation: "Observation: {result}"

schema:
  rules: |-
    Tools:
    {tools}

    Reply in JSON. To use a tool: {{"tool": name, "arguments": {{...}}}}. To finish: {{"answer": ...}}.
  observation: "Result: {result}"

retry:
  cut_off: "Your reply was cut off. Give it again, whole and shorter."
  empty: "Your reply was empty. Give your answer."
  invalid: "That cannot be used: {problem}\nReply again with the corrected JSON alone."
  refused: "That was not accepted: {problem}\nGive a corrected answer."
  revise: "Your earlier answer:\n{answer}\n\nFeedback on it:\n{feedback}\n\nGive the whole revised answer."

summarise:
  role: "You keep notes for a team."
  ask: "{text}\n\nCondense the above into at most {words} words, in its language. Keep names, numbers, decisions and open points."

planning:
  role: a planner
  crew: "{tasks}\n\nWrite a short plan of numbered steps for each task, which its agent will follow. Name only tools that it has."
  task: "Task {number}, for {role} (tools: {tools}):\n{brief}"
  own: "Task: {task}\n\nYour tools: {tools}\n\nDo not do it yet. Write a short plan of numbered steps for it."
  plan: "A plan to follow:\n{plan}"

feedback:
  role: a careful reader
  ask: "A person was asked: {message}\n\nThey answered: {feedback}\n\nWhich outcome do they mean?"

judge:
  role: a strict reviewer
  ask: "Rule: {rule}\n\nAnswer:\n{answer}\n\nDoes the answer keep the rule? If not, say what to change."

delegation:
  roster: "- {role}: {goal}"
  delegate: "Hand a task to a co-worker, who knows only what you write here. Co-workers: {roles}."
  ask: "Ask a co-worker a question. Co-workers: {roles}."
  unknown: "No co-worker is called {name!r}. Choose one of: {roles}."
  cycle: "{role} is waiting for this work, so it cannot go back to them. Do it yourself."
  brief: "{request}\n\nContext: {context}"

hierarchical:
  role: the manager
  assign: "Team:\n{roster}\n\nTask: {task}\n\nAssign it, with any instructions."
  instructions: "From your manager: {instructions}"
  review: "Task: {task}\n\nWork:\n{answer}\n\nApprove it, or say what to change."

consensus:
  draft: "Draft {label}:\n{text}"
  vote: "Task: {task}\n\n{drafts}\n\nVote for the draft that does the task best, with your reason in a sentence."
  revise: "{drafts}\n\nNo draft won a majority. Votes:\n{votes}\n\nYours is draft {label}. Give a whole revised answer that the others could accept."
  ballot: "- for {label}: {reason}"

autonomous:
  bid: "Task: {task}\n\nYour tools: {tools}\n\nRate from 0 to 10 how well this task fits your role. Do not do it yet."
  add: "Queue a follow-up task for the crew, only if your work shows that one is needed."
  added: "Queued. Now finish your own task."
  full: "No more follow-up tasks can be added. Finish your own task."

coaching:
  rules: "Use one tool at a time, by replying in JSON. When you have every fact, answer in words."
  tools: "Your tools are now:\n{tools}"
  result: "Result ({about}): {result}\n\nUse another tool if a fact is missing. Otherwise answer, with your working: {task}"
  failure: "{result}\n\nThat did not work. Which tool gives what is missing for this? {task}"
  doubt: "No tool gave you {number}. Use a tool to find it or to work it out."
  overlooked: "You did not use the number {number}. If it matters, calculate with it and show the sum: {task}"
  examples:
    - task: A school shares 1350 stamps among 18 classes. How many does a class get?
      steps:
        - call: {thought: I need to calculate 1350 / 18., tool: calculator, arguments: {expression: 1350 / 18}}
          about: Do a sum.
          result: "75"
      answer: A class gets 75 stamps.
    - task: When was the author of Ulysses born?
      steps:
        - call: {thought: I need the author of Ulysses., tool: book_author, arguments: {title: Ulysses}}
          about: Find who wrote a book.
          result: James Joyce
        - call: {thought: I need the year James Joyce was born., tool: birth_year, arguments: {person: James Joyce}}
          about: Find the year of a birth.
          result: "1882"
      answer: James Joyce wrote Ulysses, and he was born in 1882.
    - task: I am printing Dune for 14 readers. How many pages is that?
      steps:
        - call: {thought: I need the pages of one copy., tool: book_pages, arguments: {title: Dune}}
          about: Count the pages of one copy of a book.
          result: 412 pages
      answer: One copy has 412 pages. For 14 readers that is 412 * 14 = 5768 pages.
