# What the runtime says to a person.
waiting:
  en: "Still waiting for {model} ({seconds} s)…"
  zh: "仍在等待 {model} 回复（已等 {seconds} 秒）…"
model_failed:
  en: "The model failed, so code answers in its place. {cause}"
  zh: "模型出错，改由程序作答。{cause}"
