"""A reply as Anthropic, or an OpenAI-compatible server, streams it."""

import json


def streamed(path, text, tokens_read=100):
    common = {"id": "1", "model": "mock"}
    if "completions" in path:
        delta = {"role": "assistant", "content": text}
        chunk = common | {
            "object": "chat.completion.chunk",
            "created": 1,
            "choices": [{"index": 0, "delta": delta, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": tokens_read, "completion_tokens": 10, "total_tokens": 110},
        }
        return f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n"
    usage = {"input_tokens": tokens_read, "output_tokens": 10}
    message = common | {"type": "message", "role": "assistant", "content": [], "usage": usage}
    steps = {
        "message_start": {"message": message},
        "content_block_start": {"index": 0, "content_block": {"type": "text", "text": ""}},
        "content_block_delta": {"index": 0, "delta": {"type": "text_delta", "text": text}},
        "content_block_stop": {"index": 0},
        "message_delta": {"delta": {"stop_reason": "end_turn"}, "usage": usage},
        "message_stop": {},
    }
    return "".join(f"event: {n}\ndata: {json.dumps({'type': n} | s)}\n\n" for n, s in steps.items())
