reused: {zh: "沿用了你之前同样要求的行程 {id}，并已重新检查。", en: "This is your earlier plan {id} for the same request, checked again."}
reused_confirmed: {zh: "沿用了你确认过的行程 {id}（含你的修改），并已重新检查。", en: "This is the plan {id} that you confirmed, with your edits, checked again."}
rescheduled: {zh: "以你之前的行程 {id} 为底，按新的日期重新排过。", en: "This is based on your earlier plan {id}, scheduled again for these dates."}
