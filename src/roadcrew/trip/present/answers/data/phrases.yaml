cannot_say:
  zh: "这个问题我答不上来。全程合计 {total}；各处的开放时间、价格和来源见手册。"
  en: "I cannot answer that. The trip comes to {total}, and the guide has each stop's hours, price and sources."
