<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: an AI model wrote these translations, and no native speaker has checked them. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>CoreWords</name>
    <message>
        <source>stalemate</source>
        <translation>无子可动</translation>
    </message>
    <message>
        <source>the loss of all men</source>
        <translation>失去全部棋子</translation>
    </message>
    <message>
        <source>the loss of the king</source>
        <translation>王被吃掉</translation>
    </message>
    <message>
        <source>a king on the hill</source>
        <translation>王占据中心</translation>
    </message>
    <message>
        <source>the race to the last rank</source>
        <translation>王抢先到达底线</translation>
    </message>
    <message>
        <source>the number of checks</source>
        <translation>将军次数已满</translation>
    </message>
    <message>
        <source>a forbidden mate with a dropped pawn</source>
        <translation>打步诘犯规</translation>
    </message>
    <message>
        <source>a mate that does not win</source>
        <translation>不算获胜的将杀</translation>
    </message>
    <message>
        <source>two passes</source>
        <translation>双方连续停着</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>停着</translation>
    </message>
    <message>
        <source>the rules of %1</source>
        <translation>%1 的规则</translation>
    </message>
    <message>
        <source>the rule against perpetual check</source>
        <translation>长将犯规</translation>
    </message>
    <message>
        <source>the rule against perpetual chase</source>
        <translation>长捉犯规</translation>
    </message>
    <message>
        <source>the rule against repetition</source>
        <translation>重复局面犯规</translation>
    </message>
    <message>
        <source>the counting rule</source>
        <translation>计步规则</translation>
    </message>
    <message>
        <source>%1-fold repetition</source>
        <translation>%1 次重复局面</translation>
    </message>
    <message>
        <source>%1 moves without progress</source>
        <translation>%1 回合无进展</translation>
    </message>
    <message>
        <source>the limit of %1 games in unfinished tournaments</source>
        <translation>未结束的锦标赛中最多 %1 局的上限</translation>
    </message>
    <message>
        <source>the limit of %1 sources</source>
        <translation>最多 %1 个来源的上限</translation>
    </message>
    <message>
        <source>the limit of %1 boards</source>
        <translation>最多 %1 个棋盘的上限</translation>
    </message>
    <message>
        <source>the limit of %1 plies in a game</source>
        <translation>每局最多 %1 个半回合的上限</translation>
    </message>
    <message>
        <source>the timeline is full, so the rest is read as you play on. Live reads it all now</source>
        <translation>时间轴已满，其余内容将随播放读取。点击“直播”可立即全部读取</translation>
    </message>
    <message>
        <source>what it serves is not PGN</source>
        <translation>该地址提供的不是 PGN</translation>
    </message>
    <message>
        <source>the game has no moves</source>
        <translation>该对局没有着法</translation>
    </message>
    <message>
        <source>the game&apos;s moves are no longer kept</source>
        <translation>该对局的着法已不再保留</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>resting while the computer sleeps</source>
        <translation>电脑睡眠期间休息</translation>
    </message>
    <message>
        <source>resting while a tournament or an analysis has the cores</source>
        <translation>锦标赛或分析占用核心期间休息</translation>
    </message>
    <message>
        <source>resting while the computer is on battery</source>
        <translation>使用电池期间休息</translation>
    </message>
    <message>
        <source>resting outside the set hours</source>
        <translation>在设定时段之外休息</translation>
    </message>
    <message>
        <source>resting while other programs need the processor</source>
        <translation>其他程序需要处理器期间休息</translation>
    </message>
    <message>
        <source>the worker is stopping</source>
        <translation>工作端正在停止</translation>
    </message>
    <message>
        <source>there is no key to check</source>
        <translation>没有可验证的密钥</translation>
    </message>
    <message>
        <source>cannot check the key with %1: %2</source>
        <translation>无法向 %1 验证密钥：%2</translation>
    </message>
    <message>
        <source>%1 refused the key. Check it, and the endpoint</source>
        <translation>%1 拒绝了该密钥。请检查密钥和服务器地址</translation>
    </message>
    <message>
        <source>%1 refused the key. Check it, or ask for a new one at %2</source>
        <translation>%1 拒绝了该密钥。请检查，或到 %2 申请新密钥</translation>
    </message>
    <message>
        <source>the key holds more than letters and digits. Paste it again, with nothing around it</source>
        <translation>密钥含有字母和数字以外的字符。请重新粘贴，不要带多余内容</translation>
    </message>
    <message>
        <source>the endpoint is not an http or https address. pychess&apos;s is %1</source>
        <translation>服务器地址不是 http 或 https 地址。pychess 的地址是 %1</translation>
    </message>
    <message>
        <source>the hours must be two times, such as 22:00-08:00</source>
        <translation>时段须由两个时间组成，例如 22:00-08:00</translation>
    </message>
    <message>
        <source>cannot get work from %1: %2. Check the endpoint and the network. Still trying</source>
        <translation>无法从 %1 获取任务：%2。请检查服务器地址和网络。仍在重试</translation>
    </message>
    <message>
        <source>%1. Check the network. Still trying</source>
        <translation>%1。请检查网络。仍在重试</translation>
    </message>
    <message>
        <source>%1 wants a newer worker (&quot;%2&quot;). Install the latest Shoal</source>
        <translation>%1 要求更新的工作端（“%2”）。请安装最新版 Shoal</translation>
    </message>
    <message>
        <source>cannot use %1: %2. Name a current Fairy-Stockfish, such as one from %3</source>
        <translation>无法使用 %1：%2。请指定较新的 Fairy-Stockfish，例如取自 %3</translation>
    </message>
    <message>
        <source>it is %1, which is no Fairy-Stockfish</source>
        <translation>它是 %1，不是 Fairy-Stockfish</translation>
    </message>
    <message>
        <source>pick at least two engines that can play. A copy of an engine can play against it</source>
        <translation>请至少选择两个可参赛的引擎。引擎也可以与自己的副本对弈</translation>
    </message>
    <message>
        <source>an SPRT tests the first of two engines against the other, but %1 are picked</source>
        <translation>SPRT 用两个引擎中的第一个对测另一个，但现在选了 %1 个</translation>
    </message>
    <message>
        <source>it has no option UCI_Chess960, so it cannot play Chess960</source>
        <translation>它没有 UCI_Chess960 选项，无法下 Chess960</translation>
    </message>
    <message>
        <source>it does not know the variant %1</source>
        <translation>它不支持变体 %1</translation>
    </message>
    <message>
        <source>%1 is not a program that you may run</source>
        <translation>%1 不是你有权运行的程序</translation>
    </message>
    <message>
        <source>the demo found no chess engine on this computer. Install one, such as the package stockfish</source>
        <translation>演示未在本机找到国际象棋引擎。请安装一个，例如 stockfish 软件包</translation>
    </message>
    <message>
        <source>it takes a number from %1 to %2</source>
        <translation>须为 %1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>it takes more than 0 seconds</source>
        <translation>须大于 0 秒</translation>
    </message>
    <message>
        <source>it holds a control character</source>
        <translation>含有控制字符</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of seconds from 0 to a year</source>
        <translation>“%1”不是 0 到一年之间的秒数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of moves</source>
        <translation>“%1”不是回合数</translation>
    </message>
    <message>
        <source>a clock needs from a millisecond to a year</source>
        <translation>用时须在一毫秒到一年之间</translation>
    </message>
    <message>
        <source>the option %1 takes %2 to %3, not &quot;%4&quot;</source>
        <translation>选项 %1 的取值为 %2 到 %3，不能是“%4”</translation>
    </message>
    <message>
        <source>the text holds no game in PGN</source>
        <translation>文本中没有 PGN 格式的对局</translation>
    </message>
    <message>
        <source>%1 holds no game in PGN</source>
        <translation>%1 中没有 PGN 格式的对局</translation>
    </message>
    <message>
        <source>the engine does not know the variant %1</source>
        <translation>引擎不支持变体 %1</translation>
    </message>
    <message>
        <source>it has no moves</source>
        <translation>没有着法</translation>
    </message>
    <message>
        <source>%1 is illegal or ambiguous</source>
        <translation>%1 不合规则或有歧义</translation>
    </message>
    <message>
        <source>no Fairy-Stockfish is installed. Install one, or name its file</source>
        <translation>未安装 Fairy-Stockfish。请安装，或指定其文件</translation>
    </message>
    <message>
        <source>My tournament</source>
        <translation>我的锦标赛</translation>
    </message>
    <message>
        <source>Shoal&apos;s demo</source>
        <translation>Shoal 演示</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>国际象棋</translation>
    </message>
    <message>
        <source>the worker is %1</source>
        <translation>工作端%1</translation>
    </message>
    <message>
        <source>%1 needs a key. Ask for one at %2</source>
        <translation>使用 %1 需要密钥。请到 %2 申请</translation>
    </message>
    <message>
        <source>%1 needs a key. Ask whoever runs it for one</source>
        <translation>使用 %1 需要密钥。请向其管理员申请</translation>
    </message>
    <message>
        <source>%1 is too old for %2, as it lacks %3</source>
        <translation>%1 对 %2 来说太旧，缺少 %3</translation>
    </message>
    <message>
        <source>the games an hour must be a positive number</source>
        <translation>每小时局数须为正整数</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days</source>
        <translation>
            <numerusform>%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>A pattern for QLocale::toString.</extracomment>
        <translation>M月d日 ddd</translation>
    </message>
    <message numerus="yes">
        <source>%1 nodes</source>
        <translation>
            <numerusform>%1 节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 a move</source>
        <translation>每步 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moves in %1</source>
        <translation>
            <numerusform>%Ln 回合 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>-M%1</source>
        <extracomment>Mate in so many moves.</extracomment>
        <translation>-M%1</translation>
    </message>
    <message>
        <source>M%1</source>
        <translation>M%1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 %2n/s</source>
        <translation>%1 %2n/s</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>将杀</translation>
    </message>
    <message>
        <source>stalemate</source>
        <translation>无子可动</translation>
    </message>
    <message>
        <source>too little material</source>
        <translation>子力不足</translation>
    </message>
    <message>
        <source>fifty moves</source>
        <translation>五十回合规则</translation>
    </message>
    <message>
        <source>repetition</source>
        <translation>重复局面</translation>
    </message>
    <message>
        <source>tablebase</source>
        <translation>残局库</translation>
    </message>
    <message>
        <source>adjudicated</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>arbiter&apos;s decision</source>
        <translation>裁判判定</translation>
    </message>
    <message>
        <source>on time</source>
        <comment>how a game was lost</comment>
        <translation>超时</translation>
    </message>
    <message>
        <source>illegal move</source>
        <translation>违规着法</translation>
    </message>
    <message>
        <source>engine crashed</source>
        <translation>引擎崩溃</translation>
    </message>
    <message>
        <source>engine stalled</source>
        <translation>引擎无响应</translation>
    </message>
    <message>
        <source>resignation</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>frames a technical message that stays English</comment>
        <translation>技术信息：%1</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>将杀</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message numerus="yes">
        <source>%Ln tournaments</source>
        <translation>
            <numerusform>%Ln 场锦标赛</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>暂无对局</translation>
    </message>
    <message numerus="yes">
        <source>%Ln older ones forgotten</source>
        <comment>games</comment>
        <translation>
            <numerusform>已丢弃较早的 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 未能启动：%2</translation>
    </message>
    <message>
        <source>Some events are not shown, as they lie past %1.</source>
        <translation>部分事件未显示，因为超出了%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln games played</source>
        <translation>
            <numerusform>已完成 %1/%Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games played</source>
        <translation>
            <numerusform>已完成 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sources</source>
        <translation>
            <numerusform>%Ln 个来源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln silent</source>
        <comment>sources</comment>
        <translation>
            <numerusform>%Ln 个无信号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln 个工作端</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>replaying</source>
        <translation>回放中</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>已到结尾</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>live</source>
        <translation>直播中</translation>
    </message>
</context>
<context>
    <name>JobWords</name>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Bot move</source>
        <translation>电脑走棋</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>等级 %1</translation>
    </message>
    <message>
        <source>Handed back</source>
        <translation>已退回</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>走了 %1</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln positions</source>
        <translation>
            <numerusform>%Ln 个局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln positions</source>
        <translation>
            <numerusform>%L1/%Ln 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting the engine</source>
        <translation>正在启动引擎</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>等待任务</translation>
    </message>
    <message>
        <source>Cannot get work</source>
        <translation>无法获取任务</translation>
    </message>
    <message>
        <source>Finishing the jobs in hand</source>
        <translation>正在完成手头的任务</translation>
    </message>
    <message>
        <source>Stopped by a problem</source>
        <translation>因故障停止</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The computer is going to sleep</source>
        <translation>电脑即将睡眠</translation>
    </message>
    <message>
        <source>Your tournament or analysis has the cores. Work goes on when it ends</source>
        <translation>你的锦标赛或分析正在占用核心，结束后继续工作</translation>
    </message>
    <message>
        <source>The computer is on battery. Work goes on when it is plugged in</source>
        <translation>电脑正在使用电池，接通电源后继续工作</translation>
    </message>
    <message>
        <source>It is outside your set hours. Work goes on when they begin</source>
        <translation>当前不在设定时段内，到时继续工作</translation>
    </message>
    <message>
        <source>Your other programs need the processor. Work goes on when they are done</source>
        <translation>其他程序需要处理器，待其完成后继续工作</translation>
    </message>
    <message>
        <source>It has had its games for this hour. Work goes on within the hour</source>
        <translation>已达到本小时的局数上限，一小时内继续工作</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes the next time you start Shoal.</source>
        <translation>语言将在下次启动 Shoal 时切换。</translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>From %1 to %2. Highest: %3. Lowest: %4.</source>
        <translation>从 %1 到 %2。最高：%3。最低：%4。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>M</source>
        <comment>mate</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>P %1</source>
        <comment>policy</comment>
        <translation>P %1</translation>
    </message>
    <message>
        <source>policy %1</source>
        <translation>策略 %1</translation>
    </message>
    <message>
        <source>N %1</source>
        <comment>nodes</comment>
        <translation>N %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation>每步用时</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>EPS</source>
        <comment>network evaluations a second</comment>
        <translation>EPS</translation>
    </message>
    <message>
        <source>Tablebase hits</source>
        <translation>残局库命中</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致程度</translation>
    </message>
    <message>
        <source>Visit share</source>
        <translation>访问占比</translation>
    </message>
    <message>
        <source>Q by nodes</source>
        <translation>Q 值随节点变化</translation>
    </message>
    <message>
        <source>selective %1</source>
        <comment>depth</comment>
        <translation>选择性深度 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln plies</source>
        <translation>
            <numerusform>%Ln 个半回合</numerusform>
        </translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>换先局</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>暂无评估</translation>
    </message>
    <message>
        <source>Not reported</source>
        <translation>未报告</translation>
    </message>
    <message>
        <source>Nothing reported yet</source>
        <translation>暂无数据</translation>
    </message>
    <message>
        <source>No samples of a search</source>
        <translation>没有搜索样本</translation>
    </message>
    <message>
        <source>Win, draw, loss</source>
        <translation>胜、和、负</translation>
    </message>
    <message>
        <source>Black wins %1</source>
        <translation>黑胜 %1</translation>
    </message>
    <message>
        <source>White wins %1</source>
        <translation>白胜 %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>均势</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>暂无评估</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>失准</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln positions</source>
        <translation>
            <numerusform>%1/%Ln 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
</context>
<context>
    <name>SceneWords</name>
    <message>
        <source>Last move: %1.</source>
        <translation>上一步：%1。</translation>
    </message>
    <message>
        <source>White to move, in check.</source>
        <translation>白方走棋，正被将军。</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>白方走棋。</translation>
    </message>
    <message>
        <source>Black to move, in check.</source>
        <translation>黑方走棋，正被将军。</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>黑方走棋。</translation>
    </message>
    <message>
        <source>White&apos;s arrow: %1.</source>
        <translation>白方的箭头：%1。</translation>
    </message>
    <message>
        <source>Black&apos;s arrow: %1.</source>
        <translation>黑方的箭头：%1。</translation>
    </message>
    <message>
        <source>White: %1.</source>
        <translation>白方：%1。</translation>
    </message>
    <message>
        <source>White has in hand: %1.</source>
        <translation>白方持有：%1。</translation>
    </message>
    <message>
        <source>Black: %1.</source>
        <translation>黑方：%1。</translation>
    </message>
    <message>
        <source>Black has in hand: %1.</source>
        <translation>黑方持有：%1。</translation>
    </message>
    <message>
        <source>Of neither side: %1.</source>
        <translation>中立：%1。</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>king</source>
        <translation>王</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>后</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>车</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>象</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>piece %1</source>
        <comment>its letter</comment>
        <translation>棋子 %1</translation>
    </message>
    <message>
        <source>%1, promoted,</source>
        <comment>a man</comment>
        <translation>已升变的%1</translation>
    </message>
    <message>
        <source>%1 dropped on %2</source>
        <translation>%1打入 %2</translation>
    </message>
    <message>
        <source>a drop on %1</source>
        <translation>打入 %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1从 %2 到 %3</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a man, and its squares</comment>
        <translation>%1在 %2</translation>
    </message>
    <message>
        <source>from %1 to %2, promoting to %3</source>
        <translation>从 %1 到 %2，升变为%3</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>forfeit by %1: %2</source>
        <translation>%1 被判负：%2</translation>
    </message>
</context>
<context>
    <name>Sight</name>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>第 %1 台</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>无信号</translation>
    </message>
</context>
<context>
    <name>VolunteerWords</name>
    <message>
        <source>Donating is paused</source>
        <translation>贡献已暂停</translation>
    </message>
    <message>
        <source>Starting to donate</source>
        <translation>正在开始贡献</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>休息中</translation>
    </message>
    <message>
        <source>Donating to %1</source>
        <translation>正在为 %1 贡献算力</translation>
    </message>
    <message>
        <source>Waiting for the keychain, which may ask you to unlock it</source>
        <translation>正在等待钥匙串，可能需要你解锁</translation>
    </message>
    <message>
        <source>No jobs are taken until you start</source>
        <translation>开始之前不会接任务</translation>
    </message>
    <message>
        <source>Getting the engine</source>
        <translation>正在获取引擎</translation>
    </message>
</context>
<context>
    <name>WorkerWords</name>
    <message numerus="yes">
        <source>Analysing %Ln games</source>
        <translation>
            <numerusform>正在分析 %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more in line</source>
        <comment>games</comment>
        <translation>
            <numerusform>另有 %Ln 局排队</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing %Ln bot moves</source>
        <translation>
            <numerusform>正在计算 %Ln 步电脑走棋</numerusform>
        </translation>
    </message>
    <message>
        <source>The only core</source>
        <translation>唯一的核心</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln cores</source>
        <translation>
            <numerusform>%L1/%Ln 个核心</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cores</source>
        <translation>
            <numerusform>%Ln 个核心</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 positions</source>
        <translation>
            <numerusform>%1 个局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bot moves</source>
        <translation>
            <numerusform>%Ln 步电脑走棋</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::AboutCard</name>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. It runs on Qt %1.</source>
        <translation>自由软件，采用 GNU 通用公共许可证第 3 版或更高版本，不提供任何担保。运行于 Qt %1。</translation>
    </message>
    <message>
        <source>Pieces, sounds</source>
        <translation>棋子、音效</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>German, Spanish and Chinese by an AI model</source>
        <translation>德语、西班牙语和中文由 AI 模型翻译</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>程序库</translation>
    </message>
</context>
<context>
    <name>shoal::ui::AdviceCard</name>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Better line</source>
        <translation>更好的变着</translation>
    </message>
    <message>
        <source>Best line</source>
        <translation>最佳变着</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Selected move</source>
        <translation>所选着法</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>评价</translation>
    </message>
    <message>
        <source>Better was</source>
        <translation>更好的是</translation>
    </message>
    <message>
        <source>The engine&apos;s choice was</source>
        <translation>引擎的选择是</translation>
    </message>
    <message>
        <source>Best from here</source>
        <translation>最佳后续</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>初始局面</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>尚未分析</translation>
    </message>
    <message>
        <source>The arrow keys step through the game</source>
        <translation>用方向键逐步查看对局</translation>
    </message>
    <message>
        <source>%1 · from %2 to %3</source>
        <translation>%1 · 从 %2 到 %3</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>It gives little or nothing away</source>
        <translation>几乎没有损失</translation>
    </message>
</context>
<context>
    <name>shoal::ui::AnalysePage</name>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Open more games</source>
        <translation>打开更多对局</translation>
    </message>
    <message>
        <source>Paste more games</source>
        <translation>粘贴更多对局</translation>
    </message>
    <message>
        <source>Copy PGN</source>
        <translation>复制 PGN</translation>
    </message>
    <message>
        <source>Save PGN…</source>
        <translation>保存 PGN…</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>翻转棋盘</translation>
    </message>
    <message>
        <source>Clear the page</source>
        <translation>清空页面</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>分析进度</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Open games</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Paste games</source>
        <translation>粘贴对局</translation>
    </message>
    <message>
        <source>Leave a line, or the game</source>
        <translation>退出变着或对局</translation>
    </message>
    <message>
        <source>Open games to analyse</source>
        <translation>打开要分析的对局</translation>
    </message>
    <message>
        <source>Games (*.pgn);;All files (*)</source>
        <translation>对局 (*.pgn);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 The options menu takes an engine and rules.</source>
        <translation>%1 可在选项菜单中指定引擎和规则。</translation>
    </message>
    <message>
        <source>%1 The options menu takes another engine.</source>
        <translation>%1 可在选项菜单中换用其他引擎。</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>正在读取对局…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>暂无对局</translation>
    </message>
    <message>
        <source>The game at line %1 cannot be analysed: %2.</source>
        <translation>无法分析第 %1 行的对局：%2。</translation>
    </message>
    <message>
        <source>This game is next…</source>
        <translation>接下来分析此局…</translation>
    </message>
    <message>
        <source>This game has not been started on.</source>
        <translation>此局尚未开始分析。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>保存此局</translation>
    </message>
    <message>
        <source>Save all games</source>
        <translation>保存全部对局</translation>
    </message>
    <message>
        <source>Games (*.pgn)</source>
        <translation>对局 (*.pgn)</translation>
    </message>
    <message>
        <source>Copy FEN</source>
        <translation>复制 FEN</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardGrid</name>
    <message>
        <source>Boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>No board to show</source>
        <translation>没有可显示的棋盘</translation>
    </message>
    <message>
        <source>Choose a board</source>
        <translation>选择棋盘</translation>
    </message>
    <message>
        <source>A page up or down</source>
        <translation>上下翻页</translation>
    </message>
    <message>
        <source>First or last board</source>
        <translation>第一个或最后一个棋盘</translation>
    </message>
    <message>
        <source>Open its game</source>
        <translation>打开其对局</translation>
    </message>
    <message>
        <source>Pin or unpin it</source>
        <translation>置顶或取消置顶</translation>
    </message>
    <message>
        <source>Open	Enter</source>
        <translation>打开	回车</translation>
    </message>
    <message>
        <source>Unpin	P</source>
        <translation>取消置顶	P</translation>
    </message>
    <message>
        <source>Pin	P</source>
        <translation>置顶	P</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>第 %1 个棋盘，共 %2 个</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardSwatch</name>
    <message>
        <source>%1 board</source>
        <translation>%1棋盘</translation>
    </message>
</context>
<context>
    <name>shoal::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartCard</name>
    <message>
        <source>Chart menu</source>
        <translation>图表菜单</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>保存为图片…</translation>
    </message>
    <message>
        <source>Chart menu: %1</source>
        <translation>图表菜单：%1</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>图表：%1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartRow</name>
    <message>
        <source>Linear scale</source>
        <translation>线性刻度</translation>
    </message>
    <message>
        <source>Compressed scale</source>
        <translation>压缩刻度</translation>
    </message>
    <message>
        <source>Lay the reversed game over it</source>
        <translation>叠加换先局</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>with the reversed game</source>
        <translation>含换先局</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Choice</name>
    <message>
        <source>Choices of %1</source>
        <translation>%1的可选项</translation>
    </message>
</context>
<context>
    <name>shoal::ui::CrosstableCard</name>
    <message>
        <source>Crosstable</source>
        <translation>交叉表</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>暂无结果</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 对 %2：%3</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Dashboard</name>
    <message>
        <source>Positions per day</source>
        <translation>每日局面数</translation>
    </message>
    <message>
        <source>By variant</source>
        <translation>按变体</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>%1 today</source>
        <translation>今日 %1</translation>
    </message>
    <message>
        <source>Games analysed</source>
        <translation>已分析对局</translation>
    </message>
    <message>
        <source>Bot moves</source>
        <translation>电脑走棋</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Time given</source>
        <translation>贡献时长</translation>
    </message>
    <message>
        <source>Positions of each variant</source>
        <translation>各变体的局面数</translation>
    </message>
</context>
<context>
    <name>shoal::ui::DayChart</name>
    <message>
        <source>Positions of each day</source>
        <translation>各日的局面数</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln days</source>
        <translation>
            <numerusform>最近 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>The busiest day was %1</source>
        <translation>最忙的一天是 %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::DonatePage</name>
    <message>
        <source>Key and server</source>
        <translation>密钥和服务器</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>开始贡献</translation>
    </message>
    <message>
        <source>Finish, then pause</source>
        <translation>完成后暂停</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>立即停止</translation>
    </message>
    <message>
        <source>Hands the jobs back, for other volunteers to do</source>
        <translation>退回任务，交给其他志愿者完成</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Lend your spare cores to chess players</source>
        <translation>把空闲的核心借给棋友</translation>
    </message>
    <message>
        <source>Shoal analyses games and plays bot moves for pychess.org, in chess and its variants</source>
        <translation>Shoal 为 pychess.org 分析对局并替电脑走棋，涵盖国际象棋及其变体</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineCard</name>
    <message>
        <source>Reset options</source>
        <translation>重置选项</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Engine&apos;s name</source>
        <translation>引擎名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Own limit</source>
        <translation>单独限制</translation>
    </message>
    <message>
        <source>As the others</source>
        <translation>与其他引擎相同</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Think on the opponent&apos;s time</source>
        <translation>在对手用时中思考</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>The engine has no such option</source>
        <translation>引擎没有此选项</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineDetails</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>The engines have said nothing in this game</source>
        <translation>引擎在本局中没有消息</translation>
    </message>
    <message>
        <source>The feed names no options</source>
        <translation>数据流未给出选项</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options of White</source>
        <translation>白方的选项</translation>
    </message>
    <message>
        <source>Options of Black</source>
        <translation>黑方的选项</translation>
    </message>
    <message>
        <source>Engine messages</source>
        <translation>引擎消息</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Developer</source>
        <translation>开发者</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EngineList</name>
    <message>
        <source>Asking it for its options…</source>
        <translation>正在查询其选项…</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <comment>the options that are changed</comment>
        <translation>已设置：%1</translation>
    </message>
    <message>
        <source>Pick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Make a copy, to play it with other options</source>
        <translation>创建副本，以便用其他选项参赛</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未找到</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 play</source>
        <comment>engines</comment>
        <translation>
            <numerusform>%Ln/%1 个参赛</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick none</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>An engine&apos;s program</source>
        <translation>引擎程序</translation>
    </message>
    <message>
        <source>Cute Chess&apos;s engines.json</source>
        <translation>Cute Chess 的 engines.json</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>EngineBattle&apos;s tournament.json</source>
        <translation>EngineBattle 的 tournament.json</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more remarks.</source>
        <translation>
            <numerusform>另有 %Ln 条提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EnginePanel</name>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>TB hits</source>
        <translation>残局库命中</translation>
    </message>
    <message>
        <source>EPS</source>
        <comment>network evaluations a second</comment>
        <translation>EPS</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致程度</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>白方引擎</translation>
    </message>
    <message>
        <source>Black&apos;s engine</source>
        <translation>黑方引擎</translation>
    </message>
    <message>
        <source>White&apos;s options</source>
        <translation>白方选项</translation>
    </message>
    <message>
        <source>Black&apos;s options</source>
        <translation>黑方选项</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>Eval</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Board of the line</source>
        <translation>变着棋盘</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>White %1 · Draw %2 · Black %3</source>
        <translation>白胜 %1 · 和棋 %2 · 黑胜 %3</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>加载中…</translation>
    </message>
    <message>
        <source>in the book</source>
        <translation>开局库中</translation>
    </message>
    <message>
        <source>thinking for %1</source>
        <translation>已思考 %1</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>思考中</translation>
    </message>
    <message>
        <source>pondering on %1</source>
        <translation>后台思考 %1</translation>
    </message>
    <message>
        <source>pondering</source>
        <translation>后台思考中</translation>
    </message>
    <message>
        <source>played %1</source>
        <translation>走了 %1</translation>
    </message>
    <message>
        <source>will play %1</source>
        <translation>将走 %1</translation>
    </message>
    <message>
        <source>played %1 after %2</source>
        <translation>用时 %2，走了 %1</translation>
    </message>
    <message>
        <source>will play %1 after %2</source>
        <translation>将用时 %2，走 %1</translation>
    </message>
    <message numerus="yes">
        <source>Lines agree for %Ln plies</source>
        <translation>
            <numerusform>双方变着前 %Ln 个半回合一致</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines part at once</source>
        <translation>双方变着立即分歧</translation>
    </message>
    <message numerus="yes">
        <source>Lines agree for %Ln plies, and meet at %1</source>
        <translation>
            <numerusform>前 %Ln 个半回合一致，在 %1 汇合</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines part at once, and meet at %1</source>
        <translation>立即分歧，在 %1 汇合</translation>
    </message>
    <message>
        <source>overran its clock by %L1 ms</source>
        <translation>超时 %L1 毫秒</translation>
    </message>
    <message>
        <source>ran out of time</source>
        <translation>超时</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Enrolment</name>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Shoal gets the engine by itself, and runs it at low priority.</source>
        <translation>Shoal 会自动获取引擎，并以低优先级运行。</translation>
    </message>
    <message>
        <source>Choose how much to give</source>
        <translation>选择贡献多少</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>初始设置</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Takes over its key, cores, engine and networks</source>
        <translation>沿用其密钥、核心数、引擎和神经网络</translation>
    </message>
    <message>
        <source>Ask for a key</source>
        <translation>申请密钥</translation>
    </message>
    <message>
        <source>Analyse my own games meanwhile</source>
        <translation>先分析我自己的对局</translation>
    </message>
    <message>
        <source>Get a key</source>
        <translation>获取密钥</translation>
    </message>
    <message>
        <source>pychess gives them out on its Discord, %1.</source>
        <translation>pychess 在其 Discord（%1）上发放密钥。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Paste it</source>
        <translation>粘贴密钥</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>开始贡献</translation>
    </message>
    <message>
        <source>A release in GitHub&apos;s API, if not the usual one</source>
        <translation>GitHub API 中的发行版（如不用默认的）</translation>
    </message>
    <message>
        <source>Choose the engine</source>
        <translation>选择引擎</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>The Fairy-Stockfish that Shoal gets or finds</source>
        <translation>Shoal 获取或找到的 Fairy-Stockfish</translation>
    </message>
    <message>
        <source>Engine from</source>
        <translation>引擎来源</translation>
    </message>
    <message>
        <source>Networks from</source>
        <translation>神经网络来源</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA 文件</translation>
    </message>
    <message>
        <source>Certificates to trust besides the system&apos;s</source>
        <translation>除系统证书外还要信任的证书</translation>
    </message>
    <message>
        <source>fairyfishnet is set up in %1.</source>
        <translation>在 %1 发现了 fairyfishnet 的配置。</translation>
    </message>
    <message>
        <source>Cannot import it. %1</source>
        <translation>无法导入。%1</translation>
    </message>
    <message>
        <source>Leave it empty to keep the saved key</source>
        <translation>留空则沿用已保存的密钥</translation>
    </message>
    <message>
        <source>Your key</source>
        <translation>你的密钥</translation>
    </message>
    <message>
        <source>It goes only to the server, when you check it or start. It is kept in your keychain or a private file.</source>
        <translation>密钥仅在验证或开始时发送给服务器，并保存在你的钥匙串或私有文件中。</translation>
    </message>
    <message>
        <source>It goes only to %1, when you check it or start. It is kept in your keychain or a private file.</source>
        <translation>密钥仅在验证或开始时发送给 %1，并保存在你的钥匙串或私有文件中。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在询问 %1…</translation>
    </message>
    <message>
        <source>%1 accepts the key.</source>
        <translation>%1 接受了该密钥。</translation>
    </message>
    <message>
        <source>%1 You can start all the same.</source>
        <translation>%1 你仍然可以开始。</translation>
    </message>
    <message>
        <source>Choose Fairy-Stockfish</source>
        <translation>选择 Fairy-Stockfish</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Server and engine</source>
        <translation>服务器和引擎</translation>
    </message>
</context>
<context>
    <name>shoal::ui::EvalCurve</name>
    <message>
        <source>Evaluation of each position</source>
        <translation>各局面的评估</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>白方占优</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>黑方占优</translation>
    </message>
    <message>
        <source>No evals yet</source>
        <translation>暂无评估</translation>
    </message>
    <message>
        <source>From %1 to %2. Highest: %3. Lowest: %4.</source>
        <translation>从 %1 到 %2。最高：%3。最低：%4。</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Field</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::FleetCard</name>
    <message>
        <source>Fleet</source>
        <translation>机群</translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln 个工作端</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in trouble</source>
        <comment>workers</comment>
        <translation>
            <numerusform>%Ln 个异常</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cores at work</source>
        <translation>
            <numerusform>%Ln 个核心在工作</numerusform>
        </translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>工作端</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Bot moves</source>
        <translation>电脑走棋</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>No signal for %1</source>
        <translation>已有 %1 无信号</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作端</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ForfeitsCard</name>
    <message>
        <source>Forfeits</source>
        <translation>判负</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>List these games</source>
        <translation>列出这些对局</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Form</name>
    <message>
        <source>Clock, seconds</source>
        <translation>棋钟（秒）</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>每步秒数</translation>
    </message>
    <message>
        <source>Nodes a move</source>
        <translation>每步节点数</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>%1的值</translation>
    </message>
    <message>
        <source>10+0.1 is 10 s and 0.1 s for each move. Also 1:30+1, or 40/60</source>
        <translation>10+0.1 表示 10 秒，每步加 0.1 秒。也可写作 1:30+1 或 40/60</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameBoard</name>
    <message>
        <source>Evaluation: %1.</source>
        <translation>评估：%1。</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameList</name>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>没有符合条件的对局</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Ending</source>
        <comment>how a game ended</comment>
        <translation>结束原因</translation>
    </message>
    <message>
        <source>Opening, source</source>
        <translation>开局、来源</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GamePage</name>
    <message>
        <source>All boards</source>
        <translation>全部棋盘</translation>
    </message>
    <message>
        <source>Reversed game</source>
        <translation>换先局</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>翻转棋盘</translation>
    </message>
    <message>
        <source>Copy FEN</source>
        <translation>复制 FEN</translation>
    </message>
    <message>
        <source>Copy PGN</source>
        <translation>复制 PGN</translation>
    </message>
    <message>
        <source>Save the board as a picture</source>
        <translation>将棋盘保存为图片</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Follow the game</source>
        <translation>跟随对局</translation>
    </message>
    <message>
        <source>Reading the game…</source>
        <translation>正在读取对局…</translation>
    </message>
    <message>
        <source>game %L1</source>
        <translation>第 %L1 局</translation>
    </message>
    <message>
        <source>game %L1 of %L2</source>
        <translation>第 %L1/%L2 局</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>第 %1 台</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>保存为图片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Play through the moves</source>
        <translation>自动播放着法</translation>
    </message>
    <message>
        <source>Stop playing through</source>
        <translation>停止自动播放</translation>
    </message>
</context>
<context>
    <name>shoal::ui::GameTable</name>
    <message>
        <source>Games to analyse</source>
        <translation>待分析的对局</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确度</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <comment>of a file</comment>
        <translation>第 %1 行：%2</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln positions</source>
        <translation>
            <numerusform>%L1/%Ln 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>shoal::ui::HighlightsCard</name>
    <message>
        <source>Highlights</source>
        <translation>精彩时刻</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>暂无动态</translation>
    </message>
    <message>
        <source>now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>Swing of %1 at move %2</source>
        <translation>第 %2 回合评估波动 %1</translation>
    </message>
    <message>
        <source>Mate in sight at move %1</source>
        <translation>第 %1 回合出现杀棋</translation>
    </message>
    <message>
        <source>They disagree by %1</source>
        <translation>评估相差 %1</translation>
    </message>
    <message>
        <source>They disagree on a mate</source>
        <translation>对杀棋判断不一</translation>
    </message>
    <message>
        <source>Only %1 s left</source>
        <translation>仅剩 %1 秒</translation>
    </message>
    <message>
        <source>Forfeit: %1</source>
        <translation>判负：%1</translation>
    </message>
    <message>
        <source>Pair won %1–%2</source>
        <translation>两局以 %1–%2 获胜</translation>
    </message>
</context>
<context>
    <name>shoal::ui::InputRow</name>
    <message>
        <source>Reading</source>
        <translation>读取中</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>连接中</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>监听中</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>重试中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines were skipped. The first: %1</source>
        <translation>
            <numerusform>已跳过 %Ln 行。首个原因：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop reading this source</source>
        <translation>停止读取此来源</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Invitation</name>
    <message>
        <source>Open PGN…</source>
        <translation>打开 PGN…</translation>
    </message>
    <message>
        <source>Paste PGN</source>
        <translation>粘贴 PGN</translation>
    </message>
    <message>
        <source>Try it on Morphy&apos;s Opera game</source>
        <translation>用摩菲的歌剧院名局试一试</translation>
    </message>
    <message>
        <source>Analyse your own games</source>
        <translation>分析你自己的对局</translation>
    </message>
    <message>
        <source>Open a PGN file, drop it here or paste it. You get an eval for every move, the inaccuracies, mistakes and blunders with better lines, and each side&apos;s accuracy.</source>
        <translation>打开、拖入或粘贴 PGN 文件，即可得到每步的评估，失准、错着、败着及更好的变着，以及双方的准确度。</translation>
    </message>
    <message>
        <source>Exports of pychess and lichess work as they are, in any variant that the engine knows. It all runs on this computer, and needs no key.</source>
        <translation>pychess 和 lichess 导出的文件可直接使用，引擎支持的变体均可。一切都在本机运行，无需密钥。</translation>
    </message>
</context>
<context>
    <name>shoal::ui::JobCard</name>
    <message>
        <source>Positions searched</source>
        <translation>已搜索的局面</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Delivered in %1</source>
        <translation>已提交，用时 %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>打开对局</translation>
    </message>
</context>
<context>
    <name>shoal::ui::JobWall</name>
    <message>
        <source>A job comes when someone asks for an analysis or plays against the computer. While you donate, its board appears here.</source>
        <translation>有人请求分析或与电脑对弈时就会产生任务。贡献期间，任务的棋盘会显示在这里。</translation>
    </message>
    <message>
        <source>Waiting for the first job</source>
        <translation>等待第一个任务</translation>
    </message>
    <message>
        <source>No jobs for now</source>
        <translation>暂无任务</translation>
    </message>
</context>
<context>
    <name>shoal::ui::KeyList</name>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Label</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::LineView</name>
    <message>
        <source>White&apos;s line</source>
        <translation>白方的变着</translation>
    </message>
    <message>
        <source>Black&apos;s line</source>
        <translation>黑方的变着</translation>
    </message>
    <message>
        <source>Copy the FEN after this move</source>
        <translation>复制此着之后的 FEN</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>复制变着</translation>
    </message>
</context>
<context>
    <name>shoal::ui::LlrChart</name>
    <message>
        <source>LLR chart</source>
        <translation>LLR 图表</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %Ln games, between %2 and %3</source>
        <translation>
            <numerusform>%Ln 局后为 %1，界限为 %2 和 %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>highest %1, lowest %2</source>
        <translation>最高 %1，最低 %2</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MainWindow</name>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Donate</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a tournament</comment>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Leave the settings, or full screen</source>
        <translation>退出设置或全屏</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>These shortcuts</source>
        <translation>本快捷键列表</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The tooltip of what has the focus</source>
        <translation>显示焦点处的提示</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MarkList</name>
    <message>
        <source>Costliest moves</source>
        <translation>损失最大的着法</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>winning chances</comment>
        <translation>%1 降至 %2</translation>
    </message>
    <message>
        <source>%1 was best</source>
        <translation>最佳是 %1</translation>
    </message>
    <message>
        <source>The player&apos;s winning chances before and after the move</source>
        <translation>走这步棋前后该方的胜率</translation>
    </message>
    <message>
        <source>The engine finds no fault</source>
        <translation>引擎未发现失误</translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>目前没有</translation>
    </message>
</context>
<context>
    <name>shoal::ui::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>暂无着法</translation>
    </message>
    <message>
        <source>Its moves are not known</source>
        <translation>着法未知</translation>
    </message>
    <message>
        <source>book</source>
        <translation>开局库</translation>
    </message>
    <message>
        <source>The reversed game went on with %1</source>
        <translation>换先局接着走的是 %1</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>初始局面</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Navigation</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::OptionsMenu</name>
    <message>
        <source>Analysis options</source>
        <translation>分析选项</translation>
    </message>
    <message>
        <source>Quick: %1 nodes a move</source>
        <translation>快速：每步 %1 个节点</translation>
    </message>
    <message>
        <source>Standard: %1 nodes a move</source>
        <translation>标准：每步 %1 个节点</translation>
    </message>
    <message>
        <source>Deep: %1 nodes a move</source>
        <translation>深入：每步 %1 个节点</translation>
    </message>
    <message>
        <source>Choose a Fairy-Stockfish</source>
        <translation>选择 Fairy-Stockfish</translation>
    </message>
    <message>
        <source>Choose a variants.ini</source>
        <translation>选择 variants.ini</translation>
    </message>
    <message>
        <source>Stop using %1</source>
        <translation>不再使用 %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Overview</name>
    <message>
        <source>Boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Smaller boards</source>
        <translation>缩小棋盘</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>放大棋盘</translation>
    </message>
    <message>
        <source>Follow the action</source>
        <translation>跟随焦点</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by engine, source, opening…</source>
        <translation>按引擎、来源、开局筛选…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>By board</source>
        <translation>按台次</translation>
    </message>
    <message>
        <source>Most exciting</source>
        <translation>最精彩</translation>
    </message>
    <message>
        <source>By engine</source>
        <translation>按引擎</translation>
    </message>
    <message>
        <source>By source</source>
        <translation>按来源</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
</context>
<context>
    <name>shoal::ui::PlayPage</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Watch the games</source>
        <translation>观看对局</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>新建锦标赛</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Drops the running games. They are played again if you resume</source>
        <translation>放弃进行中的对局，继续时会重下</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games played</source>
        <translation>
            <numerusform>已完成 %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln games played</source>
        <translation>
            <numerusform>已完成 %L1/%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the engines who they are…</source>
        <translation>正在识别引擎…</translation>
    </message>
    <message>
        <source>Resume the last one</source>
        <translation>继续上一场</translation>
    </message>
    <message>
        <source>It was cut short on %1</source>
        <translation>中断于 %1</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Checking the engines and the book…</source>
        <translation>正在检查引擎和开局库…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln running</source>
        <comment>games</comment>
        <translation>
            <numerusform>%Ln 局进行中</numerusform>
        </translation>
    </message>
    <message>
        <source>pausing once the running games have ended</source>
        <translation>进行中的对局结束后暂停</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>配置</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games at once</source>
        <translation>
            <numerusform>同时 %Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::PlayerCard</name>
    <message>
        <source>Go to the next one</source>
        <translation>跳到下一处</translation>
    </message>
    <message numerus="yes">
        <source>%Ln inaccuracies</source>
        <translation>
            <numerusform>%Ln 次失准</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes</source>
        <translation>
            <numerusform>%Ln 次错着</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blunders</source>
        <translation>
            <numerusform>%Ln 次败着</numerusform>
        </translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White&apos;s accuracy</source>
        <translation>白方准确度</translation>
    </message>
    <message>
        <source>Black&apos;s accuracy</source>
        <translation>黑方准确度</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确度</translation>
    </message>
</context>
<context>
    <name>shoal::ui::PositionCard</name>
    <message>
        <source>equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>White +%1</source>
        <translation>白方 +%1</translation>
    </message>
    <message>
        <source>Black +%1</source>
        <translation>黑方 +%1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>men that White has, for those that Black has</comment>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>子力</translation>
    </message>
    <message>
        <source>What White has for what Black has, and White&apos;s lead in pawns</source>
        <translation>白方与黑方各自多出的棋子，以及白方领先的兵数</translation>
    </message>
    <message>
        <source>Fifty moves</source>
        <translation>五十回合</translation>
    </message>
    <message>
        <source>Plies since a capture or a pawn&apos;s move</source>
        <translation>距上次吃子或动兵的半回合数</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>重复局面</translation>
    </message>
    <message>
        <source>How often this position has stood</source>
        <translation>此局面出现过的次数</translation>
    </message>
    <message>
        <source>Draw rule</source>
        <translation>判和规则</translation>
    </message>
    <message>
        <source>The fewest plies until a draw can be adjudicated</source>
        <translation>至少再过多少个半回合才能判和</translation>
    </message>
    <message>
        <source>Win rule</source>
        <translation>判胜规则</translation>
    </message>
    <message>
        <source>The fewest plies until a win can be adjudicated</source>
        <translation>至少再过多少个半回合才能判胜</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>残局库</translation>
    </message>
    <message>
        <source>The captures until a tablebase decides the game</source>
        <translation>再吃多少子后由残局库判定结果</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln plies</source>
        <translation>
            <numerusform>%Ln 个半回合后</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln captures</source>
        <translation>
            <numerusform>再吃 %Ln 子后</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::Presence</name>
    <message>
        <source>Shoal cannot donate</source>
        <translation>Shoal 无法贡献算力</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ProgressView</name>
    <message>
        <source>Latest games</source>
        <translation>最新对局</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>已完成的对局</translation>
    </message>
    <message>
        <source>No game has ended yet</source>
        <translation>还没有对局结束</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开所在文件夹</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RecentCard</name>
    <message>
        <source>Recent work</source>
        <translation>最近的任务</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RecentSources</name>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ReviewStage</name>
    <message>
        <source>Costliest moves</source>
        <translation>损失最大的着法</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Chart: winning chances</source>
        <translation>图表：胜率</translation>
    </message>
    <message>
        <source>The previous marked move</source>
        <translation>上一个标记的着法</translation>
    </message>
    <message>
        <source>The next marked move</source>
        <translation>下一个标记的着法</translation>
    </message>
    <message>
        <source>Play the better line</source>
        <translation>演示更好的变着</translation>
    </message>
    <message>
        <source>Play the best line from here</source>
        <translation>演示最佳后续</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RoundsView</name>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>对阵图</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>轮空</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>决赛</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>半决赛</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>四分之一决赛</translation>
    </message>
</context>
<context>
    <name>shoal::ui::RunCard</name>
    <message>
        <source>SPRT</source>
        <translation>SPRT</translation>
    </message>
    <message>
        <source>[%1, %2]</source>
        <comment>the two Elo bounds</comment>
        <translation>[%1, %2]</translation>
    </message>
    <message>
        <source>LLR %1</source>
        <translation>LLR %1</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>H1 accepted</source>
        <translation>接受 H1</translation>
    </message>
    <message>
        <source>H0 accepted</source>
        <translation>接受 H0</translation>
    </message>
    <message>
        <source>Elo %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>pairs %1</source>
        <translation>对局组 %1</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>瑞士制</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>第 %1/%2 轮</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ScheduleCard</name>
    <message>
        <source>Next games</source>
        <translation>后续对局</translation>
    </message>
    <message>
        <source>soon</source>
        <translation>即将</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1后</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a moment of the timeline, and its length</comment>
        <translation>%1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln results and highlights lie ahead</source>
        <translation>
            <numerusform>后面还有 %Ln 个结果和精彩时刻</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shoal::ui::SettingsPage</name>
    <message>
        <source>Settings and shortcuts</source>
        <translation>设置和快捷键</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>For streaming: the controls and the pointer show only when the mouse moves</source>
        <translation>适合直播：仅在移动鼠标时显示控件和指针</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Each change is remembered</source>
        <translation>所有更改都会自动保存</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>译文由 AI 模型生成，未经母语者校对。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>石板</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>胡桃木</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>A move of the game in view</source>
        <translation>当前对局走子时</translation>
    </message>
    <message>
        <source>A result</source>
        <translation>对局结束时</translation>
    </message>
    <message>
        <source>The audio device cannot be used: %1.</source>
        <translation>无法使用音频设备：%1。</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SetupView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>the same tournament, without a window</source>
        <translation>不用窗口运行同一场锦标赛</translation>
    </message>
    <message>
        <source>It appears once the tournament can start</source>
        <translation>锦标赛可以开始时即会显示</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>No engine was found on this computer. Add one by its file, or install one such as Stockfish.</source>
        <translation>本机未找到引擎。请添加引擎文件，或安装 Stockfish 等引擎。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engines</source>
        <translation>
            <numerusform>%Ln 个引擎</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln games</source>
        <translation>
            <numerusform>最多 %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln games</source>
        <translation>
            <numerusform>约 %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>more games at once than processors</source>
        <translation>同时对局数多于处理器数</translation>
    </message>
    <message>
        <source>Set-ups (*.json)</source>
        <translation>配置 (*.json)</translation>
    </message>
    <message>
        <source>Open a set-up…</source>
        <translation>打开配置…</translation>
    </message>
    <message>
        <source>Open a set-up</source>
        <translation>打开配置</translation>
    </message>
    <message>
        <source>Save this set-up…</source>
        <translation>保存此配置…</translation>
    </message>
    <message>
        <source>Save this set-up</source>
        <translation>保存此配置</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a set-up. %2</source>
        <translation>无法将 %1 作为配置打开。%2</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
</context>
<context>
    <name>shoal::ui::ShareCard</name>
    <message>
        <source>How much of this computer</source>
        <translation>使用本机多少资源</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1 MB of memory for hash tables</source>
        <translation>%1 MB 内存用于置换表</translation>
    </message>
    <message>
        <source>Give way to my other programs</source>
        <translation>让我的其他程序优先</translation>
    </message>
    <message>
        <source>Pause on battery</source>
        <translation>使用电池时暂停</translation>
    </message>
    <message>
        <source>Only in set hours</source>
        <translation>仅在设定时段</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Takes no jobs while other programs need the processor</source>
        <translation>其他程序需要处理器时不接任务</translation>
    </message>
    <message>
        <source>Starts donating in the tray</source>
        <translation>在托盘中开始贡献</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Only between %1 and %2</source>
        <translation>仅在 %1 至 %2 之间</translation>
    </message>
    <message>
        <source>The engines may take up to %1 MB in all.</source>
        <translation>引擎总共最多占用 %1 MB。</translation>
    </message>
    <message>
        <source>Games an hour</source>
        <translation>每小时局数</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln games an hour</source>
        <translation>
            <numerusform>每小时最多 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Only so many games an hour</source>
        <translation>限制每小时局数</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SideColumn</name>
    <message>
        <source>Narrows the results to one source or tournament</source>
        <translation>只显示某个来源或锦标赛的结果</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>来源 %1</translation>
    </message>
    <message>
        <source>Tournament %1</source>
        <translation>锦标赛 %1</translation>
    </message>
    <message>
        <source>Enlarge the crosstable</source>
        <translation>放大交叉表</translation>
    </message>
</context>
<context>
    <name>shoal::ui::SourceForm</name>
    <message>
        <source>Address of a hub or a PGN file</source>
        <translation>中转站（hub）或 PGN 文件的地址</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Take feeds from EngineBattle or Shoal at</source>
        <translation>在此地址接收 EngineBattle 或 Shoal 的数据流</translation>
    </message>
    <message>
        <source>Listen</source>
        <comment>on a port</comment>
        <translation>监听</translation>
    </message>
</context>
<context>
    <name>shoal::ui::StandingsCard</name>
    <message>
        <source>Score: %1 of %2 (%3)</source>
        <translation>得分：%1/%2（%3）</translation>
    </message>
    <message>
        <source>Tie-breaks: direct encounter %1, Sonneborn-Berger %2</source>
        <translation>破同分：直胜 %1，索伯分 %2</translation>
    </message>
    <message>
        <source>Likelihood of superiority: %1</source>
        <translation>更强的概率（LOS）：%1</translation>
    </message>
    <message>
        <source>Pairs with 0 to 2 points: %1</source>
        <translation>得 0 至 2 分的对局组：%1</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>No engines yet</source>
        <translation>暂无引擎</translation>
    </message>
    <message>
        <source>Pts</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <translation>胜–和–负</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
</context>
<context>
    <name>shoal::ui::StepButtons</name>
    <message>
        <source>Start position</source>
        <translation>初始局面</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Five moves back</source>
        <translation>后退五回合</translation>
    </message>
    <message>
        <source>Five moves on</source>
        <translation>前进五回合</translation>
    </message>
</context>
<context>
    <name>shoal::ui::TimelineBar</name>
    <message>
        <source>One move back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a recording</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>直播</translation>
    </message>
</context>
<context>
    <name>shoal::ui::TournamentCard</name>
    <message>
        <source>Chess</source>
        <translation>国际象棋</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Goes back to the usual settings, and keeps the engines</source>
        <translation>恢复默认设置，保留引擎</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Tournament&apos;s name</source>
        <translation>锦标赛名称</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Games at once</source>
        <translation>同时对局数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln processors</source>
        <translation>
            <numerusform>%Ln 个处理器</numerusform>
        </translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>循环赛</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>挑战赛</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>瑞士制</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>SPRT</source>
        <translation>SPRT</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>each a new opening, played twice</source>
        <translation>每轮一个新开局，下两局</translation>
    </message>
    <message>
        <source>Pairs a match</source>
        <translation>每场对局组数</translation>
    </message>
    <message>
        <source>and more while level</source>
        <translation>打平则加赛</translation>
    </message>
    <message>
        <source>Most pairs</source>
        <translation>最多对局组数</translation>
    </message>
    <message>
        <source>if no bound is reached</source>
        <translation>未达到界限时</translation>
    </message>
    <message>
        <source>Challengers</source>
        <translation>挑战者</translation>
    </message>
    <message>
        <source>from the top of the list</source>
        <translation>从列表顶部算起</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Elo under H0</source>
        <translation>H0 下的 Elo</translation>
    </message>
    <message>
        <source>Elo under H1</source>
        <translation>H1 下的 Elo</translation>
    </message>
    <message>
        <source>Error rates</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>α 值</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>β 值</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Normalized Elo</source>
        <translation>归一化 Elo</translation>
    </message>
    <message>
        <source>Logistic Elo</source>
        <translation>逻辑斯蒂 Elo</translation>
    </message>
    <message>
        <source>BayesElo</source>
        <translation>BayesElo</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Shoal&apos;s: none for this variant</source>
        <translation>内置：此变体没有</translation>
    </message>
    <message>
        <source>Shoal&apos;s: all 960 starts</source>
        <translation>内置：全部 960 种初始局面</translation>
    </message>
    <message>
        <source>Shoal&apos;s openings</source>
        <translation>Shoal 内置开局</translation>
    </message>
    <message>
        <source>No book</source>
        <translation>不用开局库</translation>
    </message>
    <message>
        <source>An EPD or PGN file…</source>
        <translation>EPD 或 PGN 文件…</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>开局库</translation>
    </message>
    <message>
        <source>In random order</source>
        <translation>随机顺序</translation>
    </message>
    <message>
        <source>Choose a book of openings</source>
        <translation>选择开局库</translation>
    </message>
    <message>
        <source>Books (*.epd *.pgn);;All files (*)</source>
        <translation>开局库 (*.epd *.pgn);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Draw level games</source>
        <translation>均势对局判和</translation>
    </message>
    <message>
        <source>within %1 cp for %2 moves, from %3</source>
        <translation>第 %3 回合起 %2 回合 ≤ %1 cp</translation>
    </message>
    <message>
        <source>Draw score</source>
        <translation>判和分值</translation>
    </message>
    <message>
        <source>Draw moves</source>
        <translation>判和回合数</translation>
    </message>
    <message>
        <source>First move of a draw</source>
        <translation>最早判和回合</translation>
    </message>
    <message>
        <source>Resign lost games</source>
        <translation>败势对局认输</translation>
    </message>
    <message>
        <source>behind by %1 cp for %2 moves</source>
        <translation>连续 %2 回合落后 %1 cp</translation>
    </message>
    <message>
        <source>Resign score</source>
        <translation>认输分值</translation>
    </message>
    <message>
        <source>Resign moves</source>
        <translation>认输回合数</translation>
    </message>
    <message>
        <source>Syzygy folders</source>
        <translation>Syzygy 文件夹</translation>
    </message>
    <message>
        <source>No tablebases</source>
        <translation>不用残局库</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Tray</name>
    <message>
        <source>Open Shoal</source>
        <translation>打开 Shoal</translation>
    </message>
    <message>
        <source>Start donating</source>
        <translation>开始贡献</translation>
    </message>
    <message>
        <source>Finish, then pause</source>
        <translation>完成后暂停</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>立即停止</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Volunteer</name>
    <message>
        <source>The key is not saved for next time: %1.</source>
        <translation>密钥未能保存供下次使用：%1。</translation>
    </message>
</context>
<context>
    <name>shoal::ui::WatchPage</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saves all that has been watched as a recording</source>
        <translation>把已观看的全部内容保存为录像</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>打开最近的项目</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>添加来源</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>停止跟随</translation>
    </message>
    <message>
        <source>Following the action: the most exciting game comes into view.</source>
        <translation>正在跟随焦点：自动切换到最精彩的对局。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>全部棋盘</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>单个对局</translation>
    </message>
    <message>
        <source>Open recordings or PGN files</source>
        <translation>打开录像或 PGN 文件</translation>
    </message>
    <message>
        <source>Games (*.ndjson *.gz *.jsonl *.pgn);;All files (*)</source>
        <translation>对局 (*.ndjson *.gz *.jsonl *.pgn);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save as a recording</source>
        <translation>保存为录像</translation>
    </message>
    <message>
        <source>Recordings (*.ndjson)</source>
        <translation>录像 (*.ndjson)</translation>
    </message>
</context>
<context>
    <name>shoal::ui::Welcome</name>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>TCEC&apos;s live game</source>
        <translation>TCEC 直播对局</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Recent files and addresses</source>
        <translation>最近的文件和地址</translation>
    </message>
    <message>
        <source>Waiting for the first game</source>
        <translation>等待第一局</translation>
    </message>
    <message>
        <source>Watch engines play</source>
        <translation>观看引擎对弈</translation>
    </message>
    <message>
        <source>Its board appears here as soon as it starts. Meanwhile you can add more sources.</source>
        <translation>对局一开始，棋盘就会显示在这里。在此期间可以添加更多来源。</translation>
    </message>
    <message>
        <source>Open a recording or a PGN file, or drop it on this window. A file that is still being written is followed live.</source>
        <translation>打开录像或 PGN 文件，或将其拖入此窗口。仍在写入的文件会被实时跟踪。</translation>
    </message>
</context>
</TS>
