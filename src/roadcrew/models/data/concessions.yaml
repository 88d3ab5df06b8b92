# What to change in a request when a server refuses it and names a field. The first row that helps is taken.
# The fields are those of `Concession` in concessions.py. A row with neither `value` nor `renamed` drops the field.
- {field: reasoning_effort, value: none, only_with: tools} # GPT-5.6 takes tools on no other terms
- {field: reasoning_effort}
- {field: stream_options}
- {field: response_format, value: {type: json_object}, only_with: response_format, named: &json [json_schema, json_object, json mode]}
- {field: response_format, named: *json}
- {field: temperature}
- {field: thinking}
- {field: enable_thinking, value: false} # Qwen thinks only in a streamed call
- {field: enable_thinking}
- {field: max_tokens, renamed: max_completion_tokens, named: [max_completion_tokens]}
- {field: max_completion_tokens, renamed: max_tokens}
- {field: stream, value: false, only_with: stream, named: [streaming]}
