# In a place's name or tags, in lower case.
closed_for_good: [已关闭, 已停业, 永久关闭, 已拆除, 暂停开放, 暂停营业, 閉店, 閉館, permanently closed, (closed)]
