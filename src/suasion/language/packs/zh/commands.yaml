# Model-written; no native speaker has checked it.
# A message that is exactly one of these, in any case and with any punctuation, is read so whatever
# the classifier says.
stop: [停, 停止, td, 别烦我, 别再说了, 别再联系我, 结束对话, 別煩我, 結束對話]
cancel: [取消, 退订, 取消订阅, 我要取消, 我要退订, 注销账号, 注销账户, 关闭自动续费, 退訂, 取消訂閱]
human: [人工, 转人工, 人工客服, 人工服务, 转人工客服, 真人客服, 轉人工, 人工服務, 轉真人]
agree: [是, 是的, 对, 对的, 可以, 好啊, 愿意, 同意, 没问题, 對, 願意, 沒問題]
disagree: [不, 不是, 否, 不对, 没有, 不對, 沒有]
refuse: [不用了谢谢, 不需要谢谢, 不感兴趣, 没兴趣, 不用了謝謝, 不感興趣, 沒興趣]
okay: [嗯, 哦, 收到, 知道了, 明白了, 谢谢, 好的谢谢, 謝謝, 好的謝謝]
