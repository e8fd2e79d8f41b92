<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en"><context><name>ui</name>
<message><source>Not flagged</source><translation>未标为疑点</translation></message>
<message><source>True positive</source><translation>真阳性</translation></message>
<message><source>False positive</source><translation>假阳性</translation></message>
<message><source>False negative</source><translation>假阴性</translation></message>
<message><source>Flagged</source><translation>标为疑点</translation></message>
<message><source>Labelled unsupported</source><translation>标注为无依据</translation></message>
<message><source>This project is empty. Import pairs, or drop a file on this window.</source><translation>此项目为空。请导入文本对，或将文件拖放到此窗口。</translation></message>
<message><source>Not checked yet: %1 of %2 pairs. A language model reads them, on this machine.</source><translation>尚未检查：%2 个文本对中的 %1 个。语言模型会在本机读取它们。</translation></message>
<message><source>The model has read the pairs. Score them with the built-in detector to see flags.</source><translation>模型已读取文本对。用内置检测器评分后即可查看疑点。</translation></message>
<message><source>The model has read the pairs. Train a detector on the labelled ones to see flags.</source><translation>模型已读取文本对。用已标注的文本对训练检测器后即可查看疑点。</translation></message>
<message><source>The model has read the pairs, but there is no detector for them yet. Train one on the built-in corpus, or load one from the Detector menu.</source><translation>模型已读取文本对，但还没有适用的检测器。请用内置语料库训练一个，或从“检测器”菜单加载。</translation></message>
<message><source>Some pairs are not scored yet.</source><translation>部分文本对尚未评分。</translation></message>
<message><source>This RevProbe has a newer built-in detector. Score again to use it; all decisions stay.</source><translation>此版本的 RevProbe 有更新的内置检测器。重新评分即可使用；所有判定均会保留。</translation></message>
<message><source>Change the search or the filter, or import pairs.</source><translation>请更改搜索或筛选条件，或导入文本对。</translation></message>
<message><source>written in</source><translation>已补写</translation></message>
<message><source>line added: “%1”</source><translation>已添加一行：“%1”</translation></message>
<message><source>taken out</source><translation>已删去</translation></message>
<message><source>replaced by “%1”</source><translation>替换为“%1”</translation></message>
<message><source>Shows which words of a clinical summary its source note does not support.</source><translation>显示临床摘要中哪些词在其源病历中没有依据。</translation></message>
<message><source>A project to open, or pairs to import.</source><translation>要打开的项目，或要导入的文本对。</translation></message>
<message><source>Never download anything.</source><translation>从不下载任何内容。</translation></message>
<message><source>At random</source><translation>随机</translation></message>
<message><source>More often where errors are expected</source><translation>预计有错误处多抽</translation></message>
<message><source>That precision takes about %1 of the %2 letters.</source><translation>达到该精度约需 %2 份出院小结中的 %1 份。</translation></message>
<message><source>Draw a sample</source><translation>抽样</translation></message>
<message><source>Sign off every letter that is drawn, and the audit estimates the rate of all letters from them. Both ways of drawing are fair; the second puts more errors before you.</source><translation>签核抽中的每份出院小结后，审计会据此估计全部出院小结的错误率。两种抽样方式均无偏；第二种会让您看到更多错误。</translation></message>
<message><source>Wanted precision, in errors a letter</source><translation>所需精度（每份错误数）</translation></message>
<message><source>Letters to review</source><translation>待审核份数</translation></message>
<message><source>Draw</source><translation>抽取</translation></message>
<message><source>Delete each pair some time after its import</source><translation>每个文本对在导入一段时间后删除</translation></message>
<message><source>Days</source><translation>天数</translation></message>
<message><source>Keys that stay</source><translation>保留的分组键</translation></message>
<message><source>Pairs that are deleted at once: %1.</source><translation>将立即删除的文本对数：%1。</translation></message>
<message><source>This cannot be undone.</source><translation>此操作无法撤销。</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>How long pairs are kept</source><translation>文本对保留期限</translation></message>
<message><source>When the project is opened, older pairs go for good with their reviews, signed off or not. The audit keeps each one's counts and month, and the keys above. Keep no key that names a patient.</source><translation>打开项目时，超期的文本对及其审核记录将被永久删除，无论是否已签核。审计会保留各文本对的计数、月份和上述分组键。请勿保留可识别患者的分组键。</translation></message>
<message><source>Save</source><translation>保存</translation></message>
<message><source>Run</source><translation>运行</translation></message>
<message><source>Lowest score</source><translation>最低分数</translation></message>
<message><source>Tokens</source><translation>词元</translation></message>
<message><source>Precision and recall</source><translation>精确率与召回率</translation></message>
<message><source>Recall</source><translation>召回率</translation></message>
<message><source>Precision</source><translation>精确率</translation></message>
<message><source>False positive rate</source><translation>假阳性率</translation></message>
<message><source>Calibration</source><translation>校准</translation></message>
<message><source>Mean score</source><translation>平均分数</translation></message>
<message><source>Share unsupported</source><translation>无依据占比</translation></message>
<message><source>%1 (authors' protocol: optimistic)</source><translation>%1（作者的方案：偏乐观）</translation></message>
<message><source>Figure 3. AUPRC on %1, with 95% intervals</source><translation>图 3. %1 上的 AUPRC 及 95% 区间</translation></message>
<message><source>Method</source><translation>方法</translation></message>
<message><source>Model</source><translation>模型</translation></message>
<message><source>Low</source><translation>下限</translation></message>
<message><source>High</source><translation>上限</translation></message>
<message><source>Chance</source><translation>随机水平</translation></message>
<message><source>Published</source><translation>已发表值</translation></message>
<message><source>Pairs</source><translation>文本对</translation></message>
<message><source>%1 (%2 pairs)</source><translation>%1（%2 个文本对）</translation></message>
<message><source>Number of features</source><translation>特征数</translation></message>
<message><source>Data and model</source><translation>数据与模型</translation></message>
<message><source>Set</source><translation>集合</translation></message>
<message><source>Features</source><translation>特征</translation></message>
<message><source>Number of features, by the masked protocol</source><translation>特征数量（遮盖协议）</translation></message>
<message><source>Figure 4. F1 against the number of features, mean over %1</source><translation>图 4. F1 随特征数的变化，取 %1 的平均值</translation></message>
<message><source> and </source><translation> 和 </translation></message>
<message><source>Figure 5. Recurring top features, in % of the gain; a dash is outside the top 20</source><translation>图 5. 反复出现的重要特征，以占增益的百分比表示；短横线表示不在前 20 名</translation></message>
<message><source>Data</source><translation>数据</translation></message>
<message><source>Model and set</source><translation>模型与数据集</translation></message>
<message><source>Feature</source><translation>特征</translation></message>
<message><source>% of the gain</source><translation>占增益的百分比</translation></message>
<message><source>Learning curve</source><translation>学习曲线</translation></message>
<message><source>% of the training sources</source><translation>占训练用源病历的百分比</translation></message>
<message><source>% of the sources</source><translation>占源病历的百分比</translation></message>
<message><source>Authors' protocol: optimistic</source><translation>作者的方案：偏乐观</translation></message>
<message><source>SHAP (log-odds); to the right, more likely unsupported</source><translation>SHAP（对数几率）；越靠右越可能无依据</translation></message>
<message><source>Percentile of the value</source><translation>取值的百分位</translation></message>
<message><source>Flagged, no labels</source><translation>疑点，无标注</translation></message>
<message><source>Other, no labels</source><translation>其他，无标注</translation></message>
<message><source>SHAP (log-odds)</source><translation>SHAP（对数几率）</translation></message>
<message><source>By outcome; a box spans the quartiles</source><translation>按结果分类；箱体表示四分位范围</translation></message>
<message><source>%1, first quartile to median</source><translation>%1，第一四分位数至中位数</translation></message>
<message><source>%1, median to third quartile</source><translation>%1，中位数至第三四分位数</translation></message>
<message><source>Pages</source><translation>页面</translation></message>
<message><source>Manual</source><translation>手册</translation></message>
<message><source>About RevProbe</source><translation>关于 RevProbe</translation></message>
<message><source>A reviewing aid, not validated on real patients' notes.</source><translation>这是一个审核辅助工具，未在真实患者病历上验证。</translation></message>
<message><source>Free software under GPL-3.0-or-later, with no warranty. The manual's page “Installing” lists the licences of its libraries.</source><translation>本软件是 GPL-3.0-or-later 许可下的自由软件，不提供任何担保。手册的“Installing”页列出了所用库的许可证。</translation></message>
<message><source>Within the limits</source><translation>在控制限内</translation></message>
<message><source>Above the upper limit</source><translation>高于上限</translation></message>
<message><source>Below the lower limit</source><translation>低于下限</translation></message>
<message><source>Eight months or more on one side</source><translation>连续八个月或以上位于同一侧</translation></message>
<message><source>Errors a letter</source><translation>每份错误数</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Figure</source><translation>图</translation></message>
<message><source>Letters</source><translation>出院小结数</translation></message>
<message><source>Confirmed</source><translation>已确认</translation></message>
<message><source>Expected</source><translation>预计</translation></message>
<message><source>Confirmed errors a letter, by month</source><translation>每份已确认错误数（按月）</translation></message>
<message><source>Expected errors a letter, by month</source><translation>每份预计错误数（按月）</translation></message>
<message><source>Month</source><translation>月份</translation></message>
<message><source>Lower limit</source><translation>下限</translation></message>
<message><source>Upper limit</source><translation>上限</translation></message>
<message><source>Signal</source><translation>异常信号</translation></message>
<message><source>Limits of chance</source><translation>随机波动范围</translation></message>
<message><source>More than chance</source><translation>超出随机波动</translation></message>
<message><source>Mean</source><translation>均值</translation></message>
<message><source>By %1</source><translation>按 %1 分组</translation></message>
<message><source>%1 (letters)</source><translation>%1（份数）</translation></message>
<message><source>Confirmed errors a letter</source><translation>每份已确认错误数</translation></message>
<message><source>Expected errors a letter</source><translation>每份预计错误数</translation></message>
<message><source>These are the %1 largest of %2 groups. The CSV has all.</source><translation>这是 %2 个组中最大的 %1 个。CSV 包含全部。</translation></message>
<message><source>Kind</source><translation>类别</translation></message>
<message><source>Severity</source><translation>严重程度</translation></message>
<message><source>Audit of %1</source><translation>%1 的审计</translation></message>
<message><source>Marked by the reviewer.</source><translation>由审核人标记。</translation></message>
<message><source>Today's reason: %1</source><translation>当前的理由：%1</translation></message>
<message><source>&lt;i&gt;Written in&lt;/i&gt;</source><translation>&lt;i&gt;已补写&lt;/i&gt;</translation></message>
<message><source>&lt;i&gt;Line added:&lt;/i&gt; “%1”</source><translation>&lt;i&gt;已添加一行：&lt;/i&gt;“%1”</translation></message>
<message><source>&lt;i&gt;Words taken out&lt;/i&gt;</source><translation>&lt;i&gt;词语已删去&lt;/i&gt;</translation></message>
<message><source>&lt;i&gt;Replaced by&lt;/i&gt; “%1”</source><translation>&lt;i&gt;替换为&lt;/i&gt;“%1”</translation></message>
<message><source>Likely: %1</source><translation>可能为：%1</translation></message>
<message><source>Superseded by the settlement</source><translation>已被裁定结果取代</translation></message>
<message><source>Not shown at the sign-off</source><translation>签核时未显示</translation></message>
<message><source>&lt;b&gt;In the corrected text.&lt;/b&gt;</source><translation>&lt;b&gt;位于更正后的文本中。&lt;/b&gt;</translation></message>
<message><source>&lt;i&gt;No passage seems to bear on this.&lt;/i&gt;</source><translation>&lt;i&gt;似乎没有与此相关的语段。&lt;/i&gt;</translation></message>
<message><source>Left out: %1</source><translation>遗漏：%1</translation></message>
<message><source>Ticked on the checklist</source><translation>已在核对清单中勾选</translation></message>
<message><source>Nothing is flagged or marked. That does not verify the summary.</source><translation>没有任何疑点或标记。这并不代表摘要已经核实。</translation></message>
<message><source>Findings</source><translation>发现的问题</translation></message>
<message><source>Words of %1</source><translation>%1 中的词语</translation></message>
<message><source>The note</source><translation>病历</translation></message>
<message><source>Decision</source><translation>判定</translation></message>
<message><source>Reviewers differ; not settled</source><translation>审核人意见不一；尚未裁定</translation></message>
<message><source>Not signed off</source><translation>未签核</translation></message>
<message><source>%1, with errors left</source><translation>%1，但仍有错误</translation></message>
<message><source>Countersigned</source><translation>已会签</translation></message>
<message><source>Confirmed errors that are still in the text: %1.</source><translation>仍留在文本中的已确认错误数：%1。</translation></message>
<message><source>Flags at the detector's usual threshold that no reviewer was shown: %1.</source><translation>在检测器默认阈值下未向任何审核人显示的疑点数：%1。</translation></message>
<message><source>Approved text</source><translation>已批准的文本</translation></message>
<message><source>Corrected so far, and not ready to send</source><translation>目前的更正稿，尚不能发送</translation></message>
<message><source>The detector has not checked these corrections.</source><translation>检测器尚未检查这些更正。</translation></message>
<message><source>Before the corrections</source><translation>更正前</translation></message>
<message><source>Cannot check</source><translation>无法检查</translation></message>
<message><source>Not checked</source><translation>未检查</translation></message>
<message><source>Read in parts</source><translation>分段读取</translation></message>
<message><source>Precision and recall. The dot is the threshold; the dashed line is chance.</source><translation>精确率与召回率。圆点表示阈值；虚线表示随机水平。</translation></message>
<message><source>The ROC curve.</source><translation>ROC 曲线。</translation></message>
<message><source>Importance</source><translation>重要性</translation></message>
<message><source>The features that the trees rely on most.</source><translation>这些树最依赖的特征。</translation></message>
<message><source>% of the total gain</source><translation>占总增益的百分比</translation></message>
<message><source>The features that moved the margins of %1 tokens most.</source><translation>对 %1 个词元的原始分影响最大的特征。</translation></message>
<message><source>Mean |SHAP| (log-odds)</source><translation>平均 |SHAP|（对数几率）</translation></message>
<message><source>SHAP values of the highest scores</source><translation>最高几项分数的 SHAP 值</translation></message>
<message><source>“%1”, token %2 of %3: score %4.</source><translation>“%1”，%3 的词元 %2：分数 %4。</translation></message>
<message><source>Margin (log-odds)</source><translation>原始分（对数几率）</translation></message>
<message><source>For the flags that are open today: %1.</source><translation>当前未判定的疑点依据：%1。</translation></message>
<message><source>An unflagged sentence is not thereby verified, and not every omission is found. It is a reviewing aid, not validated on real patients' notes.</source><translation>句子未被标为疑点并不代表已经核实，也并非所有遗漏都能被发现。它是审核辅助工具，未经真实患者病历验证。</translation></message>
<message><source>%1, at this threshold.</source><translation>%1（在此阈值下）。</translation></message>
<message><source>Detector report</source><translation>检测器报告</translation></message>
<message><source>Review of summaries</source><translation>摘要审核报告</translation></message>
<message><source>For the author</source><translation>致作者</translation></message>
<message><source>Text without a mark is not thereby verified.</source><translation>文本没有标记并不代表已经核实。</translation></message>
<message><source>Not ticked</source><translation>未勾选</translation></message>
<message><source>Ticked</source><translation>已勾选</translation></message>
<message><source>Taken out</source><translation>已删去</translation></message>
<message><source>Taken back</source><translation>已撤回</translation></message>
<message><source>Keys</source><translation>快捷键</translation></message>
<message><source>Original</source><translation>原始版本</translation></message>
<message><source>Correction %1</source><translation>更正版 %1</translation></message>
<message><source>History of %1</source><translation>%1 的历史记录</translation></message>
<message><source>Nobody has decided anything on this summary yet.</source><translation>还没有人对此摘要作出任何判定。</translation></message>
<message><source>The newest first. Lines are only ever added: an undo is a line of its own.</source><translation>最新的排在最前。记录只增不减：撤销也会单独记为一条。</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>Reviewer</source><translation>审核人</translation></message>
<message><source>Version</source><translation>版本</translation></message>
<message><source>Action</source><translation>操作</translation></message>
<message><source>Words</source><translation>词语</translation></message>
<message><source>Afterwards</source><translation>操作后</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Export the whole project's…</source><translation>导出整个项目的记录…</translation></message>
<message><source>Signed off</source><translation>已签核</translation></message>
<message><source>No summary is signed off by two reviewers yet. Give a colleague a copy of the project file, and merge it when they are done.</source><translation>还没有摘要经两位审核人签核。请将项目文件的副本交给同事，待其完成后再合并。</translation></message>
<message><source>Agreement on which words are unsupported</source><translation>关于哪些词无依据的一致性</translation></message>
<message><source>Summaries signed off by two or more</source><translation>经两人或以上签核的摘要</translation></message>
<message><source>Word F1</source><translation>词级 F1</translation></message>
<message><source>Krippendorff's alpha</source><translation>Krippendorff α 系数</translation></message>
<message><source>Omissions decided alike</source><translation>判定一致的遗漏</translation></message>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>Summaries to settle</source><translation>待裁定的摘要</translation></message>
<message><source>Summaries settled</source><translation>已裁定的摘要</translation></message>
<message><source>Words left unsure do not count. To settle, a third reviewer gives their name and filters the queue by “To settle”.</source><translation>仍为“不确定”的词不计入。如需裁定，请由第三位审核人填写姓名，并按“待裁定”筛选队列。</translation></message>
<message><source>Agreement between reviewers</source><translation>审核人间一致性</translation></message>
<message><source>Errors found, at the balanced threshold</source><translation>均衡阈值下检出的错误</translation></message>
<message><source>Flags that were right, at that threshold</source><translation>该阈值下正确的疑点</translation></message>
<message><source>Errors found with three flags a summary</source><translation>每份摘要三个疑点时检出的错误</translation></message>
<message><source>Ranking quality (AUPRC; 1 is perfect)</source><translation>排序质量（AUPRC；1 为完美）</translation></message>
<message><source>Learn from reviews</source><translation>从审核中学习</translation></message>
<message><source>Results on %1 signed-off summaries. Each was scored by a model that did not train on it.</source><translation>基于 %1 份已签核摘要的结果。每份摘要均由未用它训练过的模型评分。</translation></message>
<message><source>In use</source><translation>当前</translation></message>
<message><source>New</source><translation>新</translation></message>
<message><source>Take small differences as chance. Errors that the detector in use flagged were the likeliest to be noticed, which favours it; the new one's threshold was chosen on these summaries, which favours that. Your decisions stay as they are either way.</source><translation>细小的差异应视为偶然。被当前检测器标为疑点的错误最容易被注意到，这对它有利；新检测器的阈值是根据这些摘要选定的，这对新检测器有利。无论如何选择，您的判定都保持不变。</translation></message>
<message><source>Keep the one in use</source><translation>保留当前检测器</translation></message>
<message><source>Use the new one</source><translation>使用新检测器</translation></message>
<message><source>Clinical: findings and decisions</source><translation>临床：发现的问题与判定</translation></message>
<message><source>Research: scores, metrics and plots</source><translation>研究：分数、指标与图表</translation></message>
<message><source>The %1 selected summaries</source><translation>所选的 %1 份摘要</translation></message>
<message><source>This summary</source><translation>此摘要</translation></message>
<message><source>The whole project</source><translation>整个项目</translation></message>
<message><source>CSV: the findings alone</source><translation>CSV：仅发现的问题</translation></message>
<message><source>Include the source notes</source><translation>包含源病历</translation></message>
<message><source>Make a report</source><translation>生成报告</translation></message>
<message><source>Report</source><translation>报告</translation></message>
<message><source>Of</source><translation>范围</translation></message>
<message><source>As</source><translation>格式</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Save…</source><translation>保存…</translation></message>
<message><source>&amp;Review</source><translation>审核(&amp;R)</translation></message>
<message><source>&amp;Go</source><translation>转到(&amp;G)</translation></message>
<message><source>Tool bar</source><translation>工具栏</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>Decide on flags, and sign summaries off</source><translation>判定疑点并签核摘要</translation></message>
<message><source>Re&amp;search</source><translation>研究(&amp;S)</translation></message>
<message><source>See tokens, scores, features and SHAP values</source><translation>查看词元、分数、特征和 SHAP 值</translation></message>
<message><source>&amp;Experiments</source><translation>实验(&amp;E)</translation></message>
<message><source>Compare models, features and methods, and make the paper's tables</source><translation>比较模型、特征和方法，并生成论文中的表格</translation></message>
<message><source>&amp;Audit</source><translation>审计(&amp;A)</translation></message>
<message><source>See the errors a letter by ward, summariser and month</source><translation>按病区、摘要工具和月份查看每份出院小结的错误数</translation></message>
<message><source>All files (*)</source><translation>所有文件 (*)</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Open a project…</source><translation>打开项目(&amp;O)…</translation></message>
<message><source>Go on with pairs and results that you saved before</source><translation>继续处理之前保存的文本对和结果</translation></message>
<message><source>Open a project</source><translation>打开项目</translation></message>
<message><source>RevProbe projects (*.revprobe)</source><translation>RevProbe 项目 (*.revprobe)</translation></message>
<message><source>&amp;Import pairs…</source><translation>导入文本对(&amp;I)…</translation></message>
<message><source>Choose a table, a file of pairs or a whole discharge note, or drop one here</source><translation>选择表格、配对文件或完整的出院记录，或拖放到此处</translation></message>
<message><source>Import pairs</source><translation>导入文本对</translation></message>
<message><source>Pairs (*.jsonl *.json *.xml *.csv *.tsv *.xlsx *.gz *.ndjson *.hl7 *.pdf *.docx *.rtf *.txt *.html *.md)</source><translation>配对 (*.jsonl *.json *.xml *.csv *.tsv *.xlsx *.gz *.ndjson *.hl7 *.pdf *.docx *.rtf *.txt *.html *.md)</translation></message>
<message><source>Import a &amp;folder…</source><translation>导入文件夹(&amp;F)…</translation></message>
<message><source>A patient's letter with its notes, or many letters and notes paired by name</source><translation>一位患者的信函及其病历，或按文件名配对的多份信函和病历</translation></message>
<message><source>Import a folder</source><translation>导入文件夹</translation></message>
<message><source>Chec&amp;k a summary…</source><translation>检查摘要(&amp;K)…</translation></message>
<message><source>Paste a summary and its notes, or drop their files</source><translation>粘贴摘要及其病历，或拖放相应文件</translation></message>
<message><source>Open the &amp;sample</source><translation>打开示例(&amp;S)</translation></message>
<message><source>20 fictional pairs, already scored; nothing to download</source><translation>20 个已评分的虚构文本对；无需下载</translation></message>
<message><source>&amp;Report…</source><translation>报告(&amp;R)…</translation></message>
<message><source>Save a report as PDF or HTML</source><translation>将报告保存为 PDF 或 HTML</translation></message>
<message><source>&amp;Export</source><translation>导出(&amp;E)</translation></message>
<message><source>&amp;Pairs with their flags (JSONL)…</source><translation>文本对及其疑点（JSONL）(&amp;P)…</translation></message>
<message><source>&amp;Tokens and scores (CSV)…</source><translation>词元和分数（CSV）(&amp;T)…</translation></message>
<message><source>&amp;Features (CSV)…</source><translation>特征（CSV）(&amp;F)…</translation></message>
<message><source>Features for NumP&amp;y (NPZ)…</source><translation>用于 NumPy 的特征（NPZ）(&amp;Y)…</translation></message>
<message><source>SH&amp;AP values (NPZ)…</source><translation>SHAP 值（NPZ）(&amp;A)…</translation></message>
<message><source>H&amp;idden states (NPZ)…</source><translation>隐藏状态（NPZ）(&amp;I)…</translation></message>
<message><source>The trees (&amp;XGBoost JSON)…</source><translation>树（XGBoost JSON）(&amp;X)…</translation></message>
<message><source>Fi&amp;ndings of the reviews (CSV)…</source><translation>审核发现的问题（CSV）(&amp;N)…</translation></message>
<message><source>&amp;History of the reviews (CSV)…</source><translation>审核历史记录（CSV）(&amp;H)…</translation></message>
<message><source>&amp;Signed-off pairs with their labels (JSONL)…</source><translation>已签核的文本对及其标注（JSONL）(&amp;S)…</translation></message>
<message><source>Pairs with &amp;corrected summaries (JSONL)…</source><translation>含更正后摘要的文本对（JSONL）(&amp;C)…</translation></message>
<message><source>For &amp;MedTator and others (BioC XML)…</source><translation>用于 MedTator 等（BioC XML）(&amp;M)…</translation></message>
<message><source>For &amp;Label Studio, with flags (JSON)…</source><translation>用于 Label Studio，含疑点（JSON）(&amp;L)…</translation></message>
<message><source>For &amp;doccano (JSONL)…</source><translation>用于 doccano（JSONL）(&amp;D)…</translation></message>
<message><source>For &amp;brat (a new folder)…</source><translation>用于 brat（新文件夹）(&amp;B)…</translation></message>
<message><source>Export</source><translation>导出</translation></message>
<message><source>&amp;Delete the selected documents…</source><translation>删除所选文档(&amp;D)…</translation></message>
<message><source>Purge them from the project's file</source><translation>将其从项目文件中彻底清除</translation></message>
<message><source>&amp;How long pairs are kept…</source><translation>文本对保留期限(&amp;H)…</translation></message>
<message><source>Delete pairs after some days, and keep the audit's counts</source><translation>若干天后删除文本对，并保留审计计数</translation></message>
<message><source>&amp;Close the project</source><translation>关闭项目(&amp;C)</translation></message>
<message><source>Back to the start page. Everything is saved already.</source><translation>返回起始页。所有内容均已保存。</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Detector</source><translation>检测器(&amp;D)</translation></message>
<message><source>&amp;Probe…</source><translation>探测(&amp;P)…</translation></message>
<message><source>Run a language model over the pairs, and flag them</source><translation>用语言模型处理文本对，并标出疑点</translation></message>
<message><source>&amp;Train…</source><translation>训练(&amp;T)…</translation></message>
<message><source>Train a detector on the labelled pairs</source><translation>用已标注的文本对训练检测器</translation></message>
<message><source>Train on the &amp;built-in corpus…</source><translation>用内置语料库训练(&amp;B)…</translation></message>
<message><source>Get a detector for this model without labels of your own</source><translation>无需自己的标注，即可获得适用于此模型的检测器</translation></message>
<message><source>S&amp;core</source><translation>评分(&amp;C)</translation></message>
<message><source>Score the pairs with the project's detector, or else the built-in one</source><translation>用项目的检测器为文本对评分，若没有则用内置检测器</translation></message>
<message><source>&amp;Vocabularies…</source><translation>术语表(&amp;V)…</translation></message>
<message><source>Add medical terms and synonyms of your own</source><translation>添加您自己的医学术语和同义词</translation></message>
<message><source>&amp;About the detector</source><translation>关于检测器(&amp;A)</translation></message>
<message><source>What it learned from, how it did, and what it misses</source><translation>它从哪些数据学习、表现如何、会漏掉什么</translation></message>
<message><source>Check pairs when they are &amp;imported</source><translation>导入时检查文本对(&amp;I)</translation></message>
<message><source>&amp;Load a detector…</source><translation>加载检测器(&amp;L)…</translation></message>
<message><source>Score with a detector from another project</source><translation>用其他项目的检测器评分</translation></message>
<message><source>Load a detector</source><translation>加载检测器</translation></message>
<message><source>Detectors (*.detector)</source><translation>检测器 (*.detector)</translation></message>
<message><source>&amp;Go back to an earlier detector…</source><translation>恢复先前的检测器(&amp;G)…</translation></message>
<message><source>&amp;Save the detector…</source><translation>保存检测器(&amp;S)…</translation></message>
<message><source>Keep the detector for use in other projects</source><translation>保存检测器以供其他项目使用</translation></message>
<message><source>Save the detector</source><translation>保存检测器</translation></message>
<message><source>Saved to %1</source><translation>已保存到 %1</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Manual (in English)</source><translation>手册（英文）(&amp;M)</translation></message>
<message><source>&amp;About RevProbe</source><translation>关于 RevProbe(&amp;A)</translation></message>
<message><source>&amp;Next marked token</source><translation>下一个带标记的词元(&amp;N)</translation></message>
<message><source>&amp;Previous marked token</source><translation>上一个带标记的词元(&amp;P)</translation></message>
<message><source>Next &amp;document</source><translation>下一个文档(&amp;D)</translation></message>
<message><source>Previous d&amp;ocument</source><translation>上一个文档(&amp;O)</translation></message>
<message><source>&amp;Search the documents</source><translation>搜索文档(&amp;S)</translation></message>
<message><source>&amp;Colours</source><translation>颜色(&amp;C)</translation></message>
<message><source>As the &amp;system</source><translation>跟随系统(&amp;S)</translation></message>
<message><source>&amp;Light</source><translation>浅色(&amp;L)</translation></message>
<message><source>&amp;Dark</source><translation>深色(&amp;D)</translation></message>
<message><source>Marks for &amp;colour blindness</source><translation>色盲友好标记(&amp;C)</translation></message>
<message><source>&amp;Text size: %1%</source><translation>文字大小(&amp;T)：%1%</translation></message>
<message><source>&amp;Larger</source><translation>增大(&amp;L)</translation></message>
<message><source>&amp;Smaller</source><translation>减小(&amp;S)</translation></message>
<message><source>&amp;Usual</source><translation>默认(&amp;U)</translation></message>
<message><source>&amp;Language</source><translation>语言(&amp;L)</translation></message>
<message><source>%1 (machine-translated)</source><translation>%1（机器翻译）</translation></message>
<message><source>The detector is for English text only.</source><translation>检测器仅适用于英文文本。</translation></message>
<message><source>Compute all of it</source><translation>全部计算</translation></message>
<message><source>Attention on the source</source><translation>对源病历的注意力</translation></message>
<message><source>The mean over all heads of the middle layers. Click a bar to find it in the source.</source><translation>中间各层所有注意力头的平均值。点击柱条可在源病历中定位。</translation></message>
<message><source>The most attended places, as the project keeps them. The rest needs the model to run.</source><translation>项目中保存的最受关注的位置。其余部分需要运行模型。</translation></message>
<message><source>The most attended places. The rest needs the model on this machine.</source><translation>最受关注的位置。其余部分需要本机有该模型。</translation></message>
<message><source>Character of the source</source><translation>源病历中的字符位置</translation></message>
<message><source>Share of the attention</source><translation>注意力占比</translation></message>
<message><source>Text</source><translation>文本</translation></message>
<message><source>Start</source><translation>起点</translation></message>
<message><source>End</source><translation>终点</translation></message>
<message><source>Attention</source><translation>注意力</translation></message>
<message><source>Sample</source><translation>抽样</translation></message>
<message><source>Draw a sample…</source><translation>抽样…</translation></message>
<message><source>Review it</source><translation>去审核</translation></message>
<message><source>Discard…</source><translation>放弃…</translation></message>
<message><source>Drawn for the audit</source><translation>审计抽中</translation></message>
<message><source>Discard the last sample?</source><translation>要放弃上一次抽样吗？</translation></message>
<message><source>Its reviews stay. Discard it to draw a larger one, and never because of what it shows.</source><translation>其审核记录会保留。可为抽取更大的样本而放弃，但切勿因其结果而放弃。</translation></message>
<message><source>Discard</source><translation>放弃</translation></message>
<message><source>By</source><translation>分组依据</translation></message>
<message><source>Compare</source><translation>比较</translation></message>
<message><source>with</source><translation>与</translation></message>
<message><source>Save the audit…</source><translation>保存审计…</translation></message>
<message><source>Review does not show imported labels. Ctrl+2 shows this letter with them.</source><translation>“审核”不显示导入的标注。按 Ctrl+2 可查看带标注的这份出院小结。</translation></message>
<message><source>Audit: %1</source><translation>审计：%1</translation></message>
<message><source>A click on a point opens its letters.</source><translation>点击数据点可打开对应的出院小结。</translation></message>
<message><source>%1: the %2 largest of %3</source><translation>%1：%3 个组中最大的 %2 个</translation></message>
<message><source>Save the audit</source><translation>保存审计</translation></message>
<message><source>Working…</source><translation>正在处理…</translation></message>
<message><source>Step</source><translation>增量</translation></message>
<message><source>Up to</source><translation>累计</translation></message>
<message><source>Meaning</source><translation>含义</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>Base value</source><translation>基准值</translation></message>
<message><source>The margin before any feature is known</source><translation>尚不知道任何特征时的原始分</translation></message>
<message><source>%1 other groups</source><translation>其他 %1 个组</translation></message>
<message><source>%1 other features</source><translation>其他 %1 个特征</translation></message>
<message><source>Margin</source><translation>原始分</translation></message>
<message><source>Calibration turns this margin into the score %1</source><translation>此原始分经校准后得到分数 %1</translation></message>
<message><source>Beeswarm of SHAP values</source><translation>SHAP 值蜂群图</translation></message>
<message><source>About the detector</source><translation>关于检测器</translation></message>
<message><source>First</source><translation>第一个</translation></message>
<message><source>Second</source><translation>第二个</translation></message>
<message><source>Where they disagree</source><translation>两者的分歧之处</translation></message>
<message><source>Disagreements: %1, in the %2 summaries that both scored.</source><translation>在两者均已评分的 %2 份摘要中，分歧数：%1。</translation></message>
<message><source>It has no scores for this summary: a run has only those that it tested, and a detector needs its model's measurements.</source><translation>它没有此摘要的分数：一次运行只有其测试过的摘要的分数，而检测器需要其模型的测量值。</translation></message>
<message><source>Select a document.</source><translation>请选择一个文档。</translation></message>
<message><source>Train or load another detector, or run an experiment, to have two to compare.</source><translation>请训练或加载另一个检测器，或运行一次实验，以便有两个可供比较。</translation></message>
<message><source>Search ids and text</source><translation>搜索 ID 和文本</translation></message>
<message><source>Which documents to show</source><translation>要显示的文档</translation></message>
<message><source>All</source><translation>全部</translation></message>
<message><source>With flags</source><translation>有疑点</translation></message>
<message><source>Without flags</source><translation>无疑点</translation></message>
<message><source>Labelled</source><translation>已标注</translation></message>
<message><source>Unlabelled</source><translation>未标注</translation></message>
<message><source>Not probed</source><translation>未探测</translation></message>
<message><source>Documents</source><translation>文档</translation></message>
<message><source>%1 of %2 documents</source><translation>%1 / %2 个文档</translation></message>
<message><source>Probed</source><translation>已探测</translation></message>
<message><source>Scored</source><translation>已评分</translation></message>
<message><source>%1, long</source><translation>%1，较长</translation></message>
<message><source>Id</source><translation>ID</translation></message>
<message><source>Status</source><translation>状态</translation></message>
<message><source>Labels</source><translation>标注</translation></message>
<message><source>Flags</source><translation>疑点</translation></message>
<message><source>Top</source><translation>最高分</translation></message>
<message><source>The pair's id</source><translation>文本对的 ID</translation></message>
<message><source>New, probed or scored. A long source was read in windows.</source><translation>新、已探测或已评分。较长的源病历是分窗口读取的。</translation></message>
<message><source>Labelled spans; a dash if the summary is not annotated</source><translation>标注片段数；摘要未经标注时显示短横线</translation></message>
<message><source>Flags at this threshold</source><translation>此阈值下的疑点</translation></message>
<message><source>The highest score of any token</source><translation>所有词元中的最高分数</translation></message>
<message><source>Source</source><translation>源病历</translation></message>
<message><source>Summary</source><translation>摘要</translation></message>
<message><source>What if…</source><translation>假设分析…</translation></message>
<message><source>Figure…</source><translation>图…</translation></message>
<message><source>Save the summary with its marks, as SVG or PDF</source><translation>将摘要连同标记保存为 SVG 或 PDF</translation></message>
<message><source>Selected token</source><translation>所选词元</translation></message>
<message><source>Passages</source><translation>语段</translation></message>
<message><source>Layers and choices</source><translation>层与候选项</translation></message>
<message><source>Heat map</source><translation>热力图</translation></message>
<message><source>Overall importance</source><translation>总体重要性</translation></message>
<message><source>Beeswarm</source><translation>蜂群图</translation></message>
<message><source>One feature</source><translation>单个特征</translation></message>
<message><source>All tokens</source><translation>全部词元</translation></message>
<message><source>Evaluation</source><translation>评估</translation></message>
<message><source>This project</source><translation>本项目</translation></message>
<message><source>This needs labelled pairs, scored by a detector that did not train on them.</source><translation>这需要已标注的文本对，且须由未用它们训练过的检测器评分。</translation></message>
<message><source>Save the plot</source><translation>保存图表</translation></message>
<message><source>No document to show.</source><translation>没有可显示的文档。</translation></message>
<message><source>too long for the model: read in %1 windows</source><translation>对模型而言过长：已分 %1 个窗口读取</translation></message>
<message><source>shaded where the model looked before this token</source><translation>底纹表示模型在此词元之前关注的位置</translation></message>
<message><source>Cannot check. %1</source><translation>无法检查。%1</translation></message>
<message><source>probed, but not scored</source><translation>已探测，但未评分</translation></message>
<message><source>not probed yet</source><translation>尚未探测</translation></message>
<message><source>the detector trained on this text, so these scores flatter it</source><translation>检测器曾用此文本训练，因此这些分数会高估其表现</translation></message>
<message><source>out-of-fold scores, from a model that did not train on it</source><translation>折外分数，来自未用此文本训练过的模型</translation></message>
<message><source>not labelled; an unflagged word is not thereby verified</source><translation>未标注；词语未被标为疑点并不代表已经核实</translation></message>
<message><source>scored by a detector that did not train on it</source><translation>由未用此文本训练过的检测器评分</translation></message>
<message><source>Difference</source><translation>差值</translation></message>
<message><source>AUPRC, first minus second: %1, on %2 pairs.</source><translation>AUPRC 之差（第一次减第二次）：%1，基于 %2 个文本对。</translation></message>
<message><source>AUPRC %1, where chance is %2, on %3 pairs.</source><translation>AUPRC 为 %1，随机水平为 %2，基于 %3 个文本对。</translation></message>
<message><source>Metrics</source><translation>指标</translation></message>
<message><source>By error type</source><translation>按错误类型</translation></message>
<message><source>By “%1”</source><translation>按“%1”</translation></message>
<message><source>What to show</source><translation>显示内容</translation></message>
<message><source>Curves</source><translation>曲线</translation></message>
<message><source>In parentheses: 95% intervals over sources.</source><translation>圆括号内：按源病历计算的 95% 区间。</translation></message>
<message><source>&amp;Run</source><translation>运行(&amp;R)</translation></message>
<message><source>Runs</source><translation>运行记录</translation></message>
<message><source>No runs yet. Choose an experiment on the left, and press Run.</source><translation>还没有运行记录。请在左侧选择实验，然后点击“运行”。</translation></message>
<message><source>Tables and figures</source><translation>表格与图</translation></message>
<message><source>Selected runs</source><translation>所选运行</translation></message>
<message><source>Select one to see its curves, or two to compare them.</source><translation>选择一项可查看其曲线，选择两项可进行比较。</translation></message>
<message><source>Runs in this project</source><translation>本项目的运行记录</translation></message>
<message><source>Open…</source><translation>打开…</translation></message>
<message><source>Open an experiment</source><translation>打开实验</translation></message>
<message><source>Experiments (*.json)</source><translation>实验 (*.json)</translation></message>
<message><source>Save the experiment</source><translation>保存实验</translation></message>
<message><source>The paper's</source><translation>论文实验</translation></message>
<message><source>Experiment</source><translation>实验</translation></message>
<message><source>Download these models?</source><translation>要下载这些模型吗？</translation></message>
<message><source>One that cannot run here is not downloaded. None of your text is sent.</source><translation>无法在本机运行的模型不会下载。不会发送您的任何文本。</translation></message>
<message><source>Download</source><translation>下载</translation></message>
<message><source>Starting the experiment</source><translation>正在启动实验</translation></message>
<message><source>Runs: %1, of which the project had %2.</source><translation>运行：%1 次，其中 %2 次是项目中已有的。</translation></message>
<message><source>Select one run below, or two with Ctrl to compare them.</source><translation>请在下方选择一次运行，或按住 Ctrl 选择两次运行进行比较。</translation></message>
<message><source>This run tested no pair.</source><translation>此次运行未测试任何文本对。</translation></message>
<message><source>Document</source><translation>文档</translation></message>
<message><source>Token</source><translation>词元</translation></message>
<message><source>The token's features</source><translation>词元的特征</translation></message>
<message><source>Filter features</source><translation>筛选特征</translation></message>
<message><source>Feature, the most important first</source><translation>特征，按重要性从高到低排列</translation></message>
<message><source>Dependence plot</source><translation>依赖图</translation></message>
<message><source>Distribution by outcome</source><translation>按结果分类的分布</translation></message>
<message><source>Type (T)</source><translation>类型 (T)</translation></message>
<message><source>Severity (1–3)</source><translation>严重程度 (1–3)</translation></message>
<message><source>Comment (O)</source><translation>备注 (O)</translation></message>
<message><source>Not marked</source><translation>未标记</translation></message>
<message><source>M marks these words as an error. B gives their edges to a finding that they overlap.</source><translation>按 M 将这些词标记为错误。按 B 将与之重叠的问题的两端移至所选范围。</translation></message>
<message><source>F adds the line “%1”</source><translation>按 F 添加一行“%1”</translation></message>
<message><source>F puts “%1” in its place.</source><translation>按 F 替换为“%1”。</translation></message>
<message><source>Add a line (R)</source><translation>添加一行 (R)</translation></message>
<message><source>Replace by (R)</source><translation>替换为 (R)</translation></message>
<message><source>corrected</source><translation>已更正</translation></message>
<message><source>error</source><translation>错误</translation></message>
<message><source>dismissed</source><translation>已排除</translation></message>
<message><source>elsewhere</source><translation>见于别处</translation></message>
<message><source>unsure</source><translation>不确定</translation></message>
<message><source>Added: %1</source><translation>新增：%1</translation></message>
<message><source>Was: %1</source><translation>原为：%1</translation></message>
<message><source>%1 more above</source><translation>上方还有 %1 项</translation></message>
<message><source>%1 more below</source><translation>下方还有 %1 项</translation></message>
<message><source>Read the summary against the note. To mark something, select it with the mouse, or with Shift and the arrow keys, and press M.</source><translation>请对照病历阅读摘要。如需标记，请用鼠标或 Shift 加方向键选中内容，然后按 M。</translation></message>
<message><source>Probe this document to see its tokens' features.</source><translation>探测此文档后即可查看其词元的特征。</translation></message>
<message><source>Click a word of the summary, or move there with the arrow keys, to see its features.
N goes to the next marked one. Drag, or hold Shift, for a span.</source><translation>点击摘要中的词，或用方向键移到该词，即可查看其特征。
按 N 转到下一个带标记的词。拖动或按住 Shift 可选择片段。</translation></message>
<message><source>This needs a summary that is scored.</source><translation>此功能需要已评分的摘要。</translation></message>
<message><source>This runs the detector's models, which are not on this machine. Press Probe to download them.</source><translation>此功能需运行检测器的模型，但本机上没有这些模型。请点击“探测”下载。</translation></message>
<message><source>Pairs for the sampling baselines</source><translation>采样基线使用的文本对</translation></message>
<message><source>Folds</source><translation>折数</translation></message>
<message><source>Seed</source><translation>随机种子</translation></message>
<message><source>Seeds</source><translation>随机种子</translation></message>
<message><source>Tune</source><translation>调参</translation></message>
<message><source>Ablations</source><translation>消融实验</translation></message>
<message><source>Across data sets</source><translation>跨数据集</translation></message>
<message><source>Controls</source><translation>对照</translation></message>
<message><source>The file's own, else 20% of the sources</source><translation>文件自带的划分，否则取 20% 的源病历</translation></message>
<message><source>Folds by source</source><translation>按源病历分折</translation></message>
<message><source>The authors' (optimistic)</source><translation>作者的方案（偏乐观）</translation></message>
<message><source>All pairs</source><translation>全部文本对</translation></message>
<message><source> pairs</source><translation> 个文本对</translation></message>
<message><source>The three baselines that sample take seconds to minutes for each pair.</source><translation>三个采样基线处理每个文本对需要数秒到数分钟。</translation></message>
<message><source>Choose among each classifier's settings, on the training side</source><translation>在训练数据上为每个分类器选择设置</translation></message>
<message><source>Leave out one group of features at a time</source><translation>每次去掉一组特征</translation></message>
<message><source>Train on each data set, and test on each other one</source><translation>在每个数据集上训练，并在其余各数据集上测试</translation></message>
<message><source>Models</source><translation>模型</translation></message>
<message><source>The model is asked to fill in each token in turn, which is much slower.</source><translation>让模型依次填出每个词元，速度要慢得多。</translation></message>
<message><source>Classifiers</source><translation>分类器</translation></message>
<message><source>Baselines</source><translation>基线</translation></message>
<message><source>Sample on</source><translation>采样范围</translation></message>
<message><source>Split</source><translation>划分</translation></message>
<message><source>Also</source><translation>附加项</translation></message>
<message><source>Data sets</source><translation>数据集</translation></message>
<message><source>Double-click a set to rename it. The names MIMIC-DI and Generated-DI bring up the paper's figures.</source><translation>双击数据集可重命名。命名为 MIMIC-DI 或 Generated-DI 时会显示论文中的数据。</translation></message>
<message><source>Add files…</source><translation>添加文件…</translation></message>
<message><source>Add data sets</source><translation>添加数据集</translation></message>
<message><source>Pairs (*.jsonl *.json)</source><translation>文本对 (*.jsonl *.json)</translation></message>
<message><source>Remove</source><translation>移除</translation></message>
<message><source>With none ticked, the model that the project was last probed with</source><translation>若均未勾选，则使用项目最近一次探测所用的模型</translation></message>
<message><source>Add a model's folder…</source><translation>添加模型文件夹…</translation></message>
<message><source>Choose a model's folder</source><translation>选择模型文件夹</translation></message>
<message><source>The project's labelled pairs</source><translation>项目中已标注的文本对</translation></message>
<message><source>None</source><translation>无</translation></message>
<message><source>The five cheap ones</source><translation>五个低开销基线</translation></message>
<message><source>All eight</source><translation>全部八个</translation></message>
<message><source>Those of the file</source><translation>文件中指定的</translation></message>
<message><source>Group</source><translation>分组</translation></message>
<message><source>SHAP values by token and group</source><translation>各词元和特征组的 SHAP 值</translation></message>
<message><source>Train or load a detector to see SHAP values.</source><translation>训练或加载检测器后，即可查看 SHAP 值。</translation></message>
<message><source>Pair</source><translation>文本对</translation></message>
<message><source>Labels: %1</source><translation>标注：%1</translation></message>
<message><source>Not labelled</source><translation>未标注</translation></message>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>Leave out the bad records, and import the rest</source><translation>跳过有问题的记录，导入其余记录</translation></message>
<message><source>Import %1 and %2 more</source><translation>导入 %1 及另外 %2 个文件</translation></message>
<message><source>Import %1</source><translation>导入 %1</translation></message>
<message><source>Sheet</source><translation>工作表</translation></message>
<message><source>Further sources</source><translation>其他源病历</translation></message>
<message><source>The note starts at</source><translation>病历开始于</translation></message>
<message><source>The summary starts at</source><translation>摘要开始于</translation></message>
<message><source>Documents without a label are</source><translation>没有标注的文档</translation></message>
<message><source>not read yet</source><translation>尚未阅读</translation></message>
<message><source>read and clean</source><translation>已阅读且无错误</translation></message>
<message><source>The first pairs</source><translation>前几个文本对</translation></message>
<message><source>Import</source><translation>导入</translation></message>
<message><source>For the audit</source><translation>用于审计</translation></message>
<message><source>given to the pairs that have none of their own</source><translation>用于本身没有该信息的文本对</translation></message>
<message><source>Nothing can be imported yet.</source><translation>目前还无法导入任何内容。</translation></message>
<message><source>%1. Pairs: %2.</source><translation>%1。文本对：%2。</translation></message>
<message><source>Bad records: %1.</source><translation>有问题的记录：%1。</translation></message>
<message><source>And %1 more.</source><translation>另有 %1 条。</translation></message>
<message><source>Measure of importance</source><translation>重要性度量</translation></message>
<message><source>Gain</source><translation>增益</translation></message>
<message><source>Mean |SHAP|</source><translation>平均 |SHAP|</translation></message>
<message><source>Permutation</source><translation>置换</translation></message>
<message><source>Top features</source><translation>重要特征</translation></message>
<message><source>Top groups</source><translation>重要特征组</translation></message>
<message><source>% of the standardised weights</source><translation>占标准化权重的百分比</translation></message>
<message><source>% of the trees' total gain</source><translation>占所有树总增益的百分比</translation></message>
<message><source>mean |SHAP| (log-odds)</source><translation>平均 |SHAP|（对数几率）</translation></message>
<message><source>AUPRC lost when shuffled</source><translation>打乱后损失的 AUPRC</translation></message>
<message><source>Top groups: %1</source><translation>重要特征组：%1</translation></message>
<message><source>Top features: %1</source><translation>重要特征：%1</translation></message>
<message><source>Train or load a detector to see which features it relies on.</source><translation>训练或加载检测器后，即可查看它依赖哪些特征。</translation></message>
<message><source>Permutation importance needs labelled errors in pairs that the detector did not train on.</source><translation>计算置换重要性，需要检测器未用于训练的文本对中有已标注的错误。</translation></message>
<message><source>%1 on %2, trained on %3 documents. Out-of-fold AUPRC %4, where chance is %5.</source><translation>使用 %2 的 %1，用 %3 个文档训练。折外 AUPRC 为 %4，随机水平为 %5。</translation></message>
<message><source>Date</source><translation>日期</translation></message>
<message><source>Ward</source><translation>病区</translation></message>
<message><source>Author</source><translation>作者</translation></message>
<message><source>Summariser</source><translation>摘要工具</translation></message>
<message><source>Its version</source><translation>工具版本</translation></message>
<message><source>Optional</source><translation>可选</translation></message>
<message><source>The queue is filtered, and the audit is grouped, by these.</source><translation>队列按这些信息筛选，审计按这些信息分组。</translation></message>
<message><source>Label</source><translation>标注</translation></message>
<message><source>Remove the label</source><translation>移除标注</translation></message>
<message><source>History of the labels…</source><translation>标注的历史记录…</translation></message>
<message><source>Give this summary its first label?</source><translation>要为此摘要添加第一个标注吗？</translation></message>
<message><source>From then on, its other words count as supported in training and in metrics.</source><translation>此后，其余词语在训练和指标中均视为有依据。</translation></message>
<message><source>Its labels are as they were imported.</source><translation>其标注与导入时相同。</translation></message>
<message><source>Before</source><translation>操作前</translation></message>
<message><source>The hidden state that predicts the token</source><translation>用于预测该词元的隐藏状态</translation></message>
<message><source>Layer</source><translation>层</translation></message>
<message><source>z-score in this summary</source><translation>本摘要内的 z 分数</translation></message>
<message><source>z-score</source><translation>z 分数</translation></message>
<message><source>The token's way through the layers</source><translation>词元在各层中的变化</translation></message>
<message><source>The model's choices</source><translation>模型的候选项</translation></message>
<message><source>id %1</source><translation>ID %1</translation></message>
<message><source>Choices in place of “%1”</source><translation>“%1”所在位置的候选项</translation></message>
<message><source>Choices (their words need the model on this machine)</source><translation>候选项（本机有该模型时才能显示对应的词）</translation></message>
<message><source>Probability</source><translation>概率</translation></message>
<message><source>Pass</source><translation>读取方式</translation></message>
<message><source>Candidate</source><translation>候选项</translation></message>
<message><source>With the source</source><translation>有源病历</translation></message>
<message><source>Without it</source><translation>无源病历</translation></message>
<message><source>This summary was only checked. Press Probe, and have it measure the paper's features too.</source><translation>此摘要仅经过检查。请点击“探测”，并同时测量论文中的特征。</translation></message>
<message><source>Tokens that are flagged and labelled unsupported</source><translation>被标为疑点且被标注为无依据的词元</translation></message>
<message><source>Tokens that are flagged, but not labelled</source><translation>被标为疑点但未被标注的词元</translation></message>
<message><source>Tokens that are labelled unsupported, but not flagged</source><translation>被标注为无依据但未被标为疑点的词元</translation></message>
<message><source>What scores at or above the threshold. A number is the estimated chance that the source lacks it.</source><translation>分数达到或超过阈值的内容。数字是源病历中没有该内容的估计概率。</translation></message>
<message><source>What the labels mark</source><translation>标注所标出的内容</translation></message>
<message><source>Another version, kept as it was</source><translation>另一版本，按原样保留</translation></message>
<message><source>countersigned by %1</source><translation>由 %1 会签</translation></message>
<message><source>confirmed errors left: %1</source><translation>剩余已确认错误：%1</translation></message>
<message><source>Differences to settle: %1</source><translation>待裁定的分歧：%1</translation></message>
<message><source>Not checked by the detector yet</source><translation>检测器尚未检查</translation></message>
<message><source>Findings to decide: %1</source><translation>待判定的问题：%1</translation></message>
<message><source>Flags that this setting hides: %1.</source><translation>此设置隐藏的疑点数：%1。</translation></message>
<message><source>No finding is open. S signs off.</source><translation>没有待判定的问题。按 S 签核。</translation></message>
<message><source>Correction %1, set aside</source><translation>更正版 %1，已搁置</translation></message>
<message><source>Edit the summary</source><translation>编辑摘要</translation></message>
<message><source>You are editing the summary. Esc keeps the changes and checks them; Z then takes them back. Your decisions on the other words stay.</source><translation>您正在编辑摘要。按 Esc 保留并检查更改；之后按 Z 可撤销。您对其他词语的判定保持不变。</translation></message>
<message><source>No letter that is still in the project stands behind that figure.</source><translation>项目中已没有与该数字对应的出院小结。</translation></message>
<message><source>Days that pairs are kept: %1.</source><translation>文本对保留天数：%1。</translation></message>
<message><source>Pairs are kept until you delete them.</source><translation>文本对将一直保留，直到您将其删除。</translation></message>
<message><source>Saved as %1.</source><translation>已保存为 %1。</translation></message>
<message><source>Stopped. What had finished is saved.</source><translation>已停止。已完成的部分已保存。</translation></message>
<message><source>%1 – RevProbe</source><translation>%1 – RevProbe</translation></message>
<message><source>Not saved</source><translation>未保存</translation></message>
<message><source>Check now</source><translation>立即检查</translation></message>
<message><source>Not saved: the texts and your decisions go when you close them.</source><translation>未保存：关闭后，文本和您的判定都将丢失。</translation></message>
<message><source>Earlier warnings: %1.</source><translation>此前的警告：%1。</translation></message>
<message><source>Dismiss</source><translation>排除</translation></message>
<message><source>Medicines, note against letter</source><translation>药物：病历与出院小结对照</translation></message>
<message><source>Medicine</source><translation>药物</translation></message>
<message><source>Note</source><translation>病历</translation></message>
<message><source>Letter</source><translation>出院小结</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Also measure the paper's features, for Research (slower)</source><translation>同时测量论文中的特征，供研究使用（较慢）</translation></message>
<message><source>Probe with a model</source><translation>用模型探测</translation></message>
<message><source>Known models</source><translation>已知模型</translation></message>
<message><source>Memory needed</source><translation>所需内存</translation></message>
<message><source>Runs here</source><translation>本机可否运行</translation></message>
<message><source>Detector</source><translation>检测器</translation></message>
<message><source>Folder…</source><translation>文件夹…</translation></message>
<message><source>float32: exact</source><translation>float32：精确</translation></message>
<message><source>bfloat16: for a GPU</source><translation>bfloat16：适用于 GPU</translation></message>
<message><source>int8: fastest and smallest on a CPU</source><translation>int8：在 CPU 上最快、占用最小</translation></message>
<message><source>Probe</source><translation>探测</translation></message>
<message><source>A gated model needs its licence accepted on huggingface.co, and your token in HF_TOKEN. Free memory: %1.</source><translation>使用受限模型须先在 huggingface.co 上接受其许可协议，并在 HF_TOKEN 中设置您的令牌。可用内存：%1。</translation></message>
<message><source>Hub id or folder</source><translation>Hub ID 或文件夹</translation></message>
<message><source>Device</source><translation>设备</translation></message>
<message><source>Number format</source><translation>数值格式</translation></message>
<message><source>built in</source><translation>内置</translation></message>
<message><source>to be trained</source><translation>待训练</translation></message>
<message><source>Medicines (L): %1, of which differ: %2</source><translation>药物 (L)：%1，其中不一致：%2</translation></message>
<message><source>Medicines (L): %1</source><translation>药物 (L)：%1</translation></message>
<message><source>what the summary leaves out</source><translation>摘要遗漏的内容</translation></message>
<message><source>closest passage %1 of %2; V goes to the next</source><translation>最接近的语段 %1 / %2；按 V 转到下一个</translation></message>
<message><source>no passage seems to bear on this</source><translation>似乎没有与此相关的语段</translation></message>
<message><source>the closest passage</source><translation>最接近的语段</translation></message>
<message><source>it does not name this medicine</source><translation>其中未提及此药物</translation></message>
<message><source>what it says of this medicine</source><translation>其中关于此药物的内容</translation></message>
<message><source>Another system's predictions…</source><translation>其他系统的预测…</translation></message>
<message><source>Your own features…</source><translation>自定义特征…</translation></message>
<message><source>scispaCy's entities…</source><translation>scispaCy 的实体…</translation></message>
<message><source>Remove all</source><translation>全部移除</translation></message>
<message><source>Own files: %1</source><translation>自有文件：%1</translation></message>
<message><source>All groups</source><translation>所有特征组</translation></message>
<message><source>Groups: %1</source><translation>特征组：%1</translation></message>
<message><source>Check a summary</source><translation>检查摘要</translation></message>
<message><source>Paste the summary to check, or drop its file</source><translation>粘贴要检查的摘要，或拖入其文件</translation></message>
<message><source>Name in the queue</source><translation>在队列中的名称</translation></message>
<message><source>Both texts are saved in %1</source><translation>两份文本都将保存到 %1</translation></message>
<message><source>Nothing is written to disk. The texts and your decisions are gone when you close them.</source><translation>不会向磁盘写入任何内容。关闭后，文本和您的判定都将丢失。</translation></message>
<message><source>&amp;Keep the texts and the review</source><translation>保留文本和审核记录(&amp;K)</translation></message>
<message><source>Check</source><translation>检查</translation></message>
<message><source>Documents (*.pdf *.docx *.rtf *.txt *.html *.htm *.md *.xml *.hl7)</source><translation>文档 (*.pdf *.docx *.rtf *.txt *.html *.htm *.md *.xml *.hl7)</translation></message>
<message><source>&amp;Summary from a file…</source><translation>从文件读取摘要…</translation></message>
<message><source>Choose the summary</source><translation>选择摘要</translation></message>
<message><source>&amp;Notes from files…</source><translation>从文件读取病历…</translation></message>
<message><source>Choose the notes</source><translation>选择病历</translation></message>
<message><source>&amp;Add a note</source><translation>添加病历</translation></message>
<message><source>Paste the note that it was written from, or drop its files</source><translation>粘贴摘要所依据的病历，或拖入其文件</translation></message>
<message><source>Title (optional)</source><translation>标题（可选）</translation></message>
<message><source>Date (optional)</source><translation>日期（可选）</translation></message>
<message><source>Note %1</source><translation>病历 %1</translation></message>
<message><source>Change of the score without the passage</source><translation>去掉该语段后分数的变化</translation></message>
<message><source>Take each passage out</source><translation>逐一去掉语段</translation></message>
<message><source>This checks the pair once for each passage, and then serves all its tokens.</source><translation>此操作针对每个语段检查一次文本对，结果适用于其所有词元。</translation></message>
<message><source>The score is %1. Without an orange passage it rises, so that one supports the words; without a violet one it falls.</source><translation>分数为 %1。去掉橙色语段后分数上升，说明该语段为这些词语提供依据；去掉紫色语段后分数下降。</translation></message>
<message><source>Plot menu</source><translation>图表菜单</translation></message>
<message><source>Save the plot. The wheel zooms, a drag pans, and a double click shows all.</source><translation>保存图表。滚轮可缩放，拖动可平移，双击可显示全部。</translation></message>
<message><source>Save as &amp;PNG…</source><translation>另存为 PNG(&amp;P)…</translation></message>
<message><source>Save as P&amp;DF…</source><translation>另存为 PDF(&amp;D)…</translation></message>
<message><source>Save as &amp;SVG…</source><translation>另存为 SVG(&amp;S)…</translation></message>
<message><source>Save as &amp;CSV…</source><translation>另存为 CSV(&amp;C)…</translation></message>
<message><source>Zoom &amp;in</source><translation>放大(&amp;I)</translation></message>
<message><source>Zoom &amp;out</source><translation>缩小(&amp;O)</translation></message>
<message><source>Show &amp;all</source><translation>显示全部(&amp;A)</translation></message>
<message><source>Train or load a detector, and score the pairs, to see what it relies on.</source><translation>训练或加载检测器并对文本对评分后，即可查看它依赖什么。</translation></message>
<message><source>%1 tokens of %2 summaries.</source><translation>%2 份摘要的 %1 个词元。</translation></message>
<message><source>%1 tokens of an even sample of %2 of the %3 summaries.</source><translation>从 %3 份摘要中均匀抽取 %2 份，共 %1 个词元。</translation></message>
<message><source>Reading the project</source><translation>正在读取项目</translation></message>
<message><source>These 20 pairs are fictional and model-labelled. They were new to the detector.</source><translation>这 20 个文本对是虚构的，由模型标注。检测器此前未见过它们。</translation></message>
<message><source>Importing</source><translation>正在导入</translation></message>
<message><source>Pairs added: %1, updated: %2, already there: %3. Saved in %4</source><translation>文本对：新增 %1 个，更新 %2 个，已存在 %3 个。已保存到 %4</translation></message>
<message><source>Bad records left out: %1</source><translation>已跳过有问题的记录：%1 条</translation></message>
<message><source>Replace summaries that have been reviewed?</source><translation>要替换已审核的摘要吗？</translation></message>
<message><source>Retire the reviews</source><translation>停用这些审核记录</translation></message>
<message><source>Replace the pairs in %1 that have the same ids?</source><translation>要替换 %1 中 ID 相同的文本对吗？</translation></message>
<message><source>Replace</source><translation>替换</translation></message>
<message><source>Looking at this machine</source><translation>正在检查本机配置</translation></message>
<message><source>Looking for the model</source><translation>正在查找模型</translation></message>
<message><source>Download %1 (%2)?</source><translation>要下载 %1（%2）吗？</translation></message>
<message><source>It is kept in your Hugging Face cache, so this happens once. None of your text is sent.</source><translation>模型会保存在您的 Hugging Face 缓存中，因此只需下载一次。不会发送您的任何文本。</translation></message>
<message><source>For a smaller model, cancel and choose Detector &gt; Probe.</source><translation>如需较小的模型，请取消并选择“检测器 &gt; 探测”。</translation></message>
<message><source>Set up CatBoost?</source><translation>要安装 CatBoost 吗？</translation></message>
<message><source>CatBoost trains only from Python. It is downloaded once, into a Python environment of its own in your cache folder, which takes about 800 MB. None of your text is sent.</source><translation>CatBoost 只能通过 Python 训练。它只需下载一次，会安装到您缓存文件夹中独立的 Python 环境里，约占 800 MB。不会发送您的任何文本。</translation></message>
<message><source>Set up</source><translation>安装</translation></message>
<message><source>Setting up CatBoost</source><translation>正在安装 CatBoost</translation></message>
<message><source>Pairs checked: %1. Pairs that cannot be checked: %2.</source><translation>已检查的文本对：%1。无法检查的文本对：%2。</translation></message>
<message><source>Checked.</source><translation>已检查。</translation></message>
<message><source>Pairs checked: %1, already up to date: %2.</source><translation>已检查的文本对：%1，已是最新：%2。</translation></message>
<message><source>Preparing the model</source><translation>正在准备模型</translation></message>
<message><source>Your labels did not improve on the built-in detector, so it stays.</source><translation>您的标注未能改进内置检测器，因此保留内置检测器。</translation></message>
<message><source>Trained on %1 documents. Out-of-fold AUPRC %2, where chance is %3.</source><translation>已用 %1 个文档训练。折外 AUPRC 为 %2，随机水平为 %3。</translation></message>
<message><source>Training</source><translation>正在训练</translation></message>
<message><source>It takes the place of the project's detector, to which you can go back.</source><translation>它会替换项目现有的检测器，之后仍可恢复。</translation></message>
<message><source>Score with the built-in detector?</source><translation>要用内置检测器评分吗？</translation></message>
<message><source>This model has a detector from the built-in corpus already.</source><translation>此模型已有用内置语料库训练的检测器。</translation></message>
<message><source>Score</source><translation>分数</translation></message>
<message><source>Trained on the built-in corpus, and scored.</source><translation>已用内置语料库训练，并完成评分。</translation></message>
<message><source>Train a detector for %1?</source><translation>要为 %1 训练检测器吗？</translation></message>
<message><source>The model reads about 2,000 fictional pairs first, which takes from minutes to hours and some gigabytes of your cache folder. You can stop, and go on later. All your projects can use the detector.</source><translation>模型会先读取约 2,000 个虚构文本对，耗时数分钟到数小时，并占用缓存文件夹数 GB 的空间。您可以先停止，稍后继续。您的所有项目都可以使用该检测器。</translation></message>
<message><source>Train</source><translation>训练</translation></message>
<message><source>Changing the vocabularies</source><translation>正在更改术语表</translation></message>
<message><source>Removed %1.</source><translation>已移除 %1。</translation></message>
<message><source>Added %1. Terms: %2.</source><translation>已添加 %1。术语数：%2。</translation></message>
<message><source>Check the pairs again?</source><translation>重新检查这些文本对？</translation></message>
<message><source>The built-in detector needs every pair read again, which takes some seconds each. All decisions stay, and a signed-off summary can have new findings.</source><translation>内置检测器需要重新读取每个文本对，每个需数秒。所有决定都会保留，已签核的摘要可能出现新的发现。</translation></message>
<message><source>Check again</source><translation>重新检查</translation></message>
<message><source>Scoring</source><translation>正在评分</translation></message>
<message><source>Pairs scored: %1.</source><translation>已评分文本对：%1 个。</translation></message>
<message><source>Probe with %1?</source><translation>要用 %1 探测吗？</translation></message>
<message><source>This detector needs the pairs probed with that model.</source><translation>此检测器要求文本对用该模型探测。</translation></message>
<message><source>Go back to an earlier detector</source><translation>恢复先前的检测器</translation></message>
<message><source>The one in use is kept too, and all decisions stay.</source><translation>正在使用的检测器也会保留，所有判定保持不变。</translation></message>
<message><source>Documents deleted: %1.</source><translation>已删除文档：%1 个。</translation></message>
<message><source>The deletion is not finished.</source><translation>删除尚未完成。</translation></message>
<message><source>Delete “%1” for good?</source><translation>要永久删除“%1”吗？</translation></message>
<message><source>Delete %1 documents for good?</source><translation>要永久删除 %1 个文档吗？</translation></message>
<message><source>The text, the reviews and their history are purged from the project's file, with any experiment's run that tested it. Only the id and the time stay. This cannot be undone.</source><translation>文本、审核内容及其历史记录将从项目文件中彻底清除，测试过该文本的所有实验运行也会一并清除。仅保留 ID 和时间。此操作无法撤销。</translation></message>
<message><source>Deleting</source><translation>正在删除</translation></message>
<message><source>Exporting</source><translation>正在导出</translation></message>
<message><source>Exported to %1</source><translation>已导出到 %1</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Search ids, notes and summaries</source><translation>搜索 ID、病历和摘要</translation></message>
<message><source>Which summaries to show</source><translation>要显示的摘要</translation></message>
<message><source>To do</source><translation>待办</translation></message>
<message><source>In progress</source><translation>进行中</translation></message>
<message><source>To settle</source><translation>待裁定</translation></message>
<message><source>With alerts</source><translation>有警告</translation></message>
<message><source>Fit to send</source><translation>可发送</translation></message>
<message><source>Returned</source><translation>已退回</translation></message>
<message><source>Queue</source><translation>队列</translation></message>
<message><source>Progress</source><translation>进度</translation></message>
<message><source>%1 of %2 signed off</source><translation>已签核 %1 / %2</translation></message>
<message><source>Errors to expect: about %1</source><translation>预计错误数：约 %1</translation></message>
<message><source>found: %1</source><translation>发现：%1</translation></message>
<message><source>Marks: %1. A number alone is a flag that was dismissed.</source><translation>标记：%1。仅有编号的是已排除的疑点。</translation></message>
<message><source>Confirmed errors</source><translation>已确认的错误</translation></message>
<message><source>Open or unsure</source><translation>未判定或不确定</translation></message>
<message><source>Reviewers</source><translation>审核人</translation></message>
<message><source>The letter as it was written</source><translation>出院小结原文</translation></message>
<message><source>With the reviewer's corrections</source><translation>含审核人的更正</translation></message>
<message><source>Do not send: this letter has a confirmed error.</source><translation>请勿发送：此信件含有已确认的错误。</translation></message>
<message><source>Do not send: this letter was returned to its author.</source><translation>请勿发送：此信件已退回作者。</translation></message>
<message><source>Draft: this letter is not approved.</source><translation>草稿：此信件尚未批准。</translation></message>
<message><source>%1 (approved)</source><translation>%1（已批准）</translation></message>
<message><source>%1 (draft)</source><translation>%1（草稿）</translation></message>
<message><source>Medicines, in the corrected text</source><translation>药物（更正后的文本）</translation></message>
<message><source>Medicines</source><translation>药物</translation></message>
<message><source>RevProbe %1, %2.</source><translation>RevProbe %1，%2。</translation></message>
<message><source>Page %1</source><translation>第 %1 页</translation></message>
<message><source>Source note</source><translation>源病历</translation></message>
<message><source>Marks: %1, in a summary without labels. The number is the highest score in a run of tokens.</source><translation>标记：%1（用于没有标注的摘要）。数字是一段连续词元中的最高分数。</translation></message>
<message><source>Over the %1 tokens of %2 labelled summaries. None is scored by a model that trained on it.</source><translation>基于 %2 份已标注摘要的 %1 个词元。没有任何摘要是由用它训练过的模型评分的。</translation></message>
<message><source>There are none: these summaries have no labelled spans that the detector did not train on.</source><translation>暂无：这些摘要中没有检测器未用于训练的标注片段。</translation></message>
<message><source>The detector trained on this text, so these scores flatter it.</source><translation>检测器曾用此文本训练，因此这些分数会高估其表现。</translation></message>
<message><source>Out-of-fold scores.</source><translation>折外分数。</translation></message>
<message><source>Not labelled.</source><translation>未标注。</translation></message>
<message><source>Save the report</source><translation>保存报告</translation></message>
<message><source>Writing the report</source><translation>正在生成报告</translation></message>
<message><source>Explaining</source><translation>正在生成解释</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>Claims</source><translation>论断</translation></message>
<message><source>Transfer</source><translation>迁移</translation></message>
<message><source>sampled</source><translation>抽样</translation></message>
<message><source>paired</source><translation>配对</translation></message>
<message><source>Table or figure</source><translation>表或图</translation></message>
<message><source>Save all to a folder…</source><translation>全部保存到文件夹…</translation></message>
<message><source>Choose what to run on the left, or open an experiment's file, and press Run.</source><translation>请在左侧选择要运行的内容，或打开实验文件，然后点击“运行”。</translation></message>
<message><source>Save the tables and figures</source><translation>保存表格与图</translation></message>
<message><source>&amp;Undo</source><translation>撤销(&amp;U)</translation></message>
<message><source>&amp;Redo</source><translation>重做(&amp;R)</translation></message>
<message><source>Confirm</source><translation>确认</translation></message>
<message><source>Fix</source><translation>更正</translation></message>
<message><source>Reword</source><translation>改写</translation></message>
<message><source>Unsure</source><translation>不确定</translation></message>
<message><source>Elsewhere</source><translation>见于别处</translation></message>
<message><source>Comment</source><translation>备注</translation></message>
<message><source>Mark</source><translation>标记</translation></message>
<message><source>Edit</source><translation>编辑</translation></message>
<message><source>Sign off</source><translation>签核</translation></message>
<message><source>&amp;Decide</source><translation>判定(&amp;D)</translation></message>
<message><source>&amp;Confirm: it is an error</source><translation>确认：这是错误(&amp;C)</translation></message>
<message><source>&amp;Dismiss: the note supports it</source><translation>排除：病历中有依据(&amp;D)</translation></message>
<message><source>&amp;Fix: take the note's value, or add its line</source><translation>更正：采用病历中的值，或添加相应的一行(&amp;F)</translation></message>
<message><source>True, from &amp;elsewhere in the chart</source><translation>属实，来自病案其他部分(&amp;E)</translation></message>
<message><source>&amp;Unsure</source><translation>不确定(&amp;U)</translation></message>
<message><source>Severity: %1</source><translation>严重程度：%1</translation></message>
<message><source>Dismiss &amp;all open flags</source><translation>排除所有未判定的疑点(&amp;A)</translation></message>
<message><source>C&amp;lear the decision</source><translation>清除判定(&amp;L)</translation></message>
<message><source>&amp;Words</source><translation>词语(&amp;W)</translation></message>
<message><source>&amp;Mark the selected words as an error</source><translation>将所选词语标记为错误(&amp;M)</translation></message>
<message><source>Choose the &amp;type</source><translation>选择类型(&amp;T)</translation></message>
<message><source>Write a c&amp;omment</source><translation>填写备注(&amp;O)</translation></message>
<message><source>&amp;Replace the words</source><translation>替换词语(&amp;R)</translation></message>
<message><source>Start a word earlier</source><translation>起点左移一个词</translation></message>
<message><source>Start a word later</source><translation>起点右移一个词</translation></message>
<message><source>End a word earlier</source><translation>终点左移一个词</translation></message>
<message><source>End a word later</source><translation>终点右移一个词</translation></message>
<message><source>Move &amp;both edges to the selection</source><translation>将两端移至所选范围(&amp;B)</translation></message>
<message><source>&amp;Go to</source><translation>转到(&amp;G)</translation></message>
<message><source>&amp;Next flag</source><translation>下一个疑点(&amp;N)</translation></message>
<message><source>&amp;Previous flag</source><translation>上一个疑点(&amp;P)</translation></message>
<message><source>Next &amp;summary</source><translation>下一份摘要(&amp;S)</translation></message>
<message><source>Previous s&amp;ummary</source><translation>上一份摘要(&amp;U)</translation></message>
<message><source>Next passage of the n&amp;ote</source><translation>病历的下一个语段(&amp;O)</translation></message>
<message><source>The &amp;list of medicines</source><translation>药物列表(&amp;L)</translation></message>
<message><source>S&amp;earch</source><translation>搜索(&amp;E)</translation></message>
<message><source>&amp;Edit the summary</source><translation>编辑摘要(&amp;E)</translation></message>
<message><source>Check the corrected summary &amp;again</source><translation>重新检查更正后的摘要(&amp;A)</translation></message>
<message><source>&amp;Copy the corrected summary</source><translation>复制更正后的摘要(&amp;C)</translation></message>
<message><source>Sa&amp;ve the corrected summary…</source><translation>保存更正后的摘要(&amp;V)…</translation></message>
<message><source>Save a page &amp;for the author…</source><translation>保存致作者的页面(&amp;F)…</translation></message>
<message><source>&amp;Sign off…</source><translation>签核(&amp;S)…</translation></message>
<message><source>Re&amp;open</source><translation>重新打开(&amp;O)</translation></message>
<message><source>Date, ward and other ke&amp;ys…</source><translation>日期、病区及其他分组键(&amp;Y)…</translation></message>
<message><source>&amp;History…</source><translation>历史记录(&amp;H)…</translation></message>
<message><source>Change the reviewer's &amp;name…</source><translation>更改审核人姓名(&amp;N)…</translation></message>
<message><source>Hide colleagues' decisions, to review &amp;blind</source><translation>隐藏同事的判定以进行盲审(&amp;B)</translation></message>
<message><source>&amp;Merge a colleague's copy…</source><translation>合并同事的副本(&amp;M)…</translation></message>
<message><source>Agreemen&amp;t between reviewers…</source><translation>审核人间一致性(&amp;T)…</translation></message>
<message><source>&amp;Learn from reviews…</source><translation>从审核中学习(&amp;L)…</translation></message>
<message><source>List the &amp;keys</source><translation>快捷键列表(&amp;K)</translation></message>
<message><source>Arrows</source><translation>方向键</translation></message>
<message><source>Go from word to word; with Shift, select</source><translation>逐词移动；按住 Shift 可选择</translation></message>
<message><source>Enter, Esc</source><translation>Enter、Esc</translation></message>
<message><source>Leave a field, saving it or not</source><translation>离开输入框（保存或不保存）</translation></message>
<message><source>Done</source><translation>完成</translation></message>
<message><source>You review from the account %1. Click to change the name that goes with it.</source><translation>您正以账户 %1 审核。点击可更改对应的姓名。</translation></message>
<message><source>An unflagged sentence is not thereby verified, and not all that a summary leaves out is found.</source><translation>句子未被标为疑点并不代表已经核实，摘要遗漏的内容也并非都能被发现。</translation></message>
<message><source>To the author: %1</source><translation>致作者：%1</translation></message>
<message><source>It was returned to its author.</source><translation>已退回作者。</translation></message>
<message><source>It is the approved text.</source><translation>这是已批准的文本。</translation></message>
<message><source>It is a draft, which is not approved yet.</source><translation>这是草稿，尚未批准。</translation></message>
<message><source>Your name</source><translation>您的姓名</translation></message>
<message><source>Who is reviewing?</source><translation>审核人是谁？</translation></message>
<message><source>Each decision is saved with your account, %1, and with this name:</source><translation>每项判定都会连同您的账户 %1 和以下姓名一起保存：</translation></message>
<message><source>Under another name you count as another reviewer.</source><translation>使用其他姓名时，您将被视为另一位审核人。</translation></message>
<message><source>Date and keys of the selected letters: %1</source><translation>所选出院小结的日期和分组键：%1</translation></message>
<message><source>Signed off %1. Z takes that back.</source><translation>已签核 %1。按 Z 可撤销。</translation></message>
<message><source>Signed off %1, the last in this queue.</source><translation>已签核 %1，这是此队列中的最后一份。</translation></message>
<message><source>Save a page for the author</source><translation>保存致作者的页面</translation></message>
<message><source>%1 (for the author)</source><translation>%1（致作者）</translation></message>
<message><source>The reviewers differ. Until that is settled, the words that they differ on stay as they were.</source><translation>审核人意见不一致。在裁定之前，有分歧的词语保持原样。</translation></message>
<message><source>This is the text that was signed off. Your own corrections join it when you sign off.</source><translation>这是已签核的文本。您自己的更正将在您签核后并入其中。</translation></message>
<message><source>This text is not ready to send.</source><translation>此文本尚不能发送。</translation></message>
<message><source>Copy all the same</source><translation>仍然复制</translation></message>
<message><source>Copied.</source><translation>已复制。</translation></message>
<message><source>Save all the same</source><translation>仍然保存</translation></message>
<message><source>Save the corrected summary</source><translation>保存更正后的摘要</translation></message>
<message><source>Word (*.docx);;PDF (*.pdf);;Text (*.txt)</source><translation>Word (*.docx);;PDF (*.pdf);;文本 (*.txt)</translation></message>
<message><source>Export the history</source><translation>导出历史记录</translation></message>
<message><source>Merging</source><translation>正在合并</translation></message>
<message><source>Lines of history added: %1, on %2 summaries.</source><translation>已添加 %1 条历史记录，涉及 %2 份摘要。</translation></message>
<message><source>Merge a colleague's copy</source><translation>合并同事的副本</translation></message>
<message><source>Merge %1?</source><translation>要合并 %1 吗？</translation></message>
<message><source>Its decisions join this project's history for good, under their reviewers' names. Yours stay as they are.</source><translation>其中的判定将以各自审核人的姓名永久并入本项目的历史记录。您的判定保持不变。</translation></message>
<message><source>Merge</source><translation>合并</translation></message>
<message><source>Reading the reviews</source><translation>正在读取审核记录</translation></message>
<message><source>Learning</source><translation>正在学习</translation></message>
<message><source>Scored with the new detector.</source><translation>已用新检测器评分。</translation></message>
<message><source>N goes to the next flag. The arrow keys go from word to word, and with Shift select words.</source><translation>按 N 转到下一个疑点。用方向键逐词移动，按住 Shift 可选择词语。</translation></message>
<message><source>No summary to show. Change the search or the filter, or import some.</source><translation>没有可显示的摘要。请更改搜索或筛选条件，或导入摘要。</translation></message>
<message><source>Not corrected: “%1”.</source><translation>未更正：“%1”。</translation></message>
<message><source>Flags that you have not decided on are recorded as unsure: %1.</source><translation>您尚未判定的疑点将记为“不确定”：%1 个。</translation></message>
<message><source>A colleague has decided otherwise, so a third reviewer will have to settle it.</source><translation>有同事作出了不同的判定，因此需由第三位审核人裁定。</translation></message>
<message><source>Then &amp;save the letter, or the page for its author</source><translation>随后保存出院小结或致作者的页面(&amp;S)</translation></message>
<message><source>Sign off %1</source><translation>签核 %1</translation></message>
<message><source>It is not fit to send yet.</source><translation>尚不能发送。</translation></message>
<message><source>The final text</source><translation>最终文本</translation></message>
<message><source>Optional, for a letter that you return</source><translation>可选，用于要退回的出院小结</translation></message>
<message><source>&amp;Message to the author</source><translation>给作者的留言(&amp;M)</translation></message>
<message><source>Back to the letter</source><translation>返回出院小结</translation></message>
<message><source>&amp;Return to the author</source><translation>退回作者(&amp;R)</translation></message>
<message><source>&amp;Countersign</source><translation>会签(&amp;C)</translation></message>
<message><source>&amp;Fit to send</source><translation>可发送(&amp;F)</translation></message>
<message><source>The final text is as it was written.</source><translation>最终文本与原文相同。</translation></message>
<message><source>The final text. New words are underlined, and removed ones struck out.</source><translation>最终文本。新增的词带下划线，删去的词带删除线。</translation></message>
<message><source>Try it</source><translation>试用</translation></message>
<message><source>Twenty fictional letters, already checked. There is nothing to download.</source><translation>二十份已检查的虚构出院小结。无需下载。</translation></message>
<message><source>One letter</source><translation>单份出院小结</translation></message>
<message><source>Paste a summary and its notes, or drop their files. It need not be saved.</source><translation>粘贴摘要及其病历，或拖入相应文件。可以不保存。</translation></message>
<message><source>A batch</source><translation>批量</translation></message>
<message><source>A folder of letters and notes, or a table of them, to review and to audit.</source><translation>包含出院小结和病历的文件夹或表格，用于审核和审计。</translation></message>
<message><source>Your text stays on this machine. The network is used only to fetch a model.</source><translation>您的文本只留在本机。网络仅用于获取模型。</translation></message>
<message><source>This interface is machine-translated.</source><translation>本界面由机器翻译。</translation></message>
<message><source>Recent projects</source><translation>最近的项目</translation></message>
<message><source>Clear the list</source><translation>清空列表</translation></message>
<message><source>Ward, author, month or sample</source><translation>病区、作者、月份或抽样</translation></message>
<message><source>Any date and keys</source><translation>不限日期和分组键</translation></message>
<message><source>The arrow keys move from token to token. N goes to the next marked one.</source><translation>用方向键在词元间移动。按 N 转到下一个带标记的词元。</translation></message>
<message><source>Colour the summary by a feature</source><translation>按特征为摘要着色</translation></message>
<message><source>Colour by a feature</source><translation>按特征着色</translation></message>
<message><source>pale %1 to dark %2, by rank</source><translation>浅色 %1 至深色 %2，按排名</translation></message>
<message><source>Next of %1 summaries</source><translation>下一份（共 %1 份摘要）</translation></message>
<message><source>The plot picked %1 tokens in them.</source><translation>已通过图表在这些摘要中选中 %1 个词元。</translation></message>
<message><source>Threshold</source><translation>阈值</translation></message>
<message><source>Named thresholds</source><translation>预设阈值</translation></message>
<message><source>Custom</source><translation>自定义</translation></message>
<message><source>How much to flag</source><translation>疑点提示程度</translation></message>
<message><source>What share of errors this detector finds is not known</source><translation>此检测器能检出多大比例的错误尚不清楚</translation></message>
<message><source>All labelled pairs:  precision %1   recall %2   F1 %3</source><translation>全部已标注文本对：  精确率 %1   召回率 %2   F1 %3</translation></message>
<message><source>Over the tokens of all labelled documents. None is scored by a model that trained on it.</source><translation>基于所有已标注文档的词元。没有任何文档是由用它训练过的模型评分的。</translation></message>
<message><source>Margin (log-odds, before calibration)</source><translation>原始分（对数几率，校准前）</translation></message>
<message><source>Steps of the waterfall</source><translation>瀑布图的步骤</translation></message>
<message><source>By feature</source><translation>按特征</translation></message>
<message><source>By group</source><translation>按特征组</translation></message>
<message><source>SHAP waterfall</source><translation>SHAP 瀑布图</translation></message>
<message><source>Token %1: white space</source><translation>词元 %1：空白</translation></message>
<message><source>Token %1: “%2”</source><translation>词元 %1：“%2”</translation></message>
<message><source>The mean of %1 tokens: “%2”</source><translation>%1 个词元的平均值：“%2”</translation></message>
<message><source>The mean of %1 tokens</source><translation>%1 个词元的平均值</translation></message>
<message><source>score %1</source><translation>分数 %1</translation></message>
<message><source>likely type: %1</source><translation>可能的类型：%1</translation></message>
<message><source>Margin, for score %1</source><translation>原始分，对应分数 %1</translation></message>
<message><source>Outcome</source><translation>结果</translation></message>
<message><source>Strongest feature</source><translation>最强特征</translation></message>
<message><source>Its SHAP</source><translation>其 SHAP</translation></message>
<message><source>Filter by text, document or feature</source><translation>按文本、文档或特征筛选</translation></message>
<message><source>Any outcome</source><translation>任意结果</translation></message>
<message><source>The project's tokens</source><translation>项目中的词元</translation></message>
<message><source>No token matches. Change the search or the filter.</source><translation>没有匹配的词元。请更改搜索或筛选条件。</translation></message>
<message><source>Try the paper's four settings (slower)</source><translation>尝试论文中的四组设置（较慢）</translation></message>
<message><source>Add the built-in corpus to my labels</source><translation>在我的标注之外加入内置语料库</translation></message>
<message><source>Train a detector</source><translation>训练检测器</translation></message>
<message><source>About 2,000 fictional pairs. They are probed once for each model, which can take an hour.</source><translation>约 2,000 个虚构文本对。每个模型需对其探测一次，可能耗时一小时。</translation></message>
<message><source>%1 (%2 features)</source><translation>%1（%2 个特征）</translation></message>
<message><source>Build on the built-in detector</source><translation>在内置检测器的基础上训练</translation></message>
<message><source>Classifier</source><translation>分类器</translation></message>
<message><source>Each labelled document will be scored by a model that did not train on it.</source><translation>每个已标注文档都将由未用它训练过的模型评分。</translation></message>
<message><source>Vocabularies</source><translation>术语表</translation></message>
<message><source>The built-in lexicon</source><translation>内置词典</translation></message>
<message><source>%1 (%2 terms)</source><translation>%1（%2 个术语）</translation></message>
<message><source>A synonym of a word in the source counts as found there. Add UMLS (MRCONSO.RRF), MedDRA (llt.asc), an OBO or TSV file, or entities that scispaCy tagged. A vocabulary is kept in the project, and the pairs are scored again with it.</source><translation>源病历中某个词的同义词也视为在源病历中出现。可添加 UMLS (MRCONSO.RRF)、MedDRA (llt.asc)、OBO 或 TSV 文件，或由 scispaCy 识别的实体。术语表会保存在项目中，并用它对文本对重新评分。</translation></message>
<message><source>Add…</source><translation>添加…</translation></message>
<message><source>Add a vocabulary</source><translation>添加术语表</translation></message>
<message><source>Vocabularies (*.RRF *.asc *.obo *.tsv *.jsonl)</source><translation>术语表 (*.RRF *.asc *.obo *.tsv *.jsonl)</translation></message>
<message><source>Edit either text, and score it. The project's pair stays as it is.</source><translation>编辑任一文本，然后评分。项目中的文本对保持不变。</translation></message>
<message><source>What if: %1</source><translation>假设分析：%1</translation></message>
<message><source>Scores</source><translation>分数</translation></message>
<message><source>a click on a heading sorts</source><translation>点击表头可排序</translation></message>
<message><source>Score (Ctrl+Enter)</source><translation>评分（Ctrl+Enter）</translation></message>
<message><source>Save as a twin…</source><translation>另存为孪生对…</translation></message>
<message><source>Edited, and not scored yet.</source><translation>已编辑，尚未评分。</translation></message>
<message><source>The detector's flags, without conflicts: %1 before, %2 after. The threshold is %3.</source><translation>检测器的疑点（不含冲突）：修改前 %1 个，修改后 %2 个。阈值为 %3。</translation></message>
<message><source>“%1”: %2 before, %3 after.</source><translation>“%1”：修改前 %2，修改后 %3。</translation></message>
<message><source>Tick the labelled words that are still unsupported. All other words of the twin count as supported.</source><translation>请勾选仍无依据的已标注词语。孪生对中的其他词语均视为有依据。</translation></message>
<message><source>The pair has no labels, and nor will its twin.</source><translation>该文本对没有标注，其孪生对也不会有。</translation></message>
<message><source>Save as a twin</source><translation>另存为孪生对</translation></message>
<message><source>Stopping…</source><translation>正在停止…</translation></message>
</context><context><name>core</name>
<message><source>%1: not known, since no source has a letter from both that is counted this way.</source><translation>%1：未知，因为没有任何源病历同时具有两者按此方式统计的出院小结。</translation></message>
<message><source>That is too little to judge by.</source><translation>数据太少，无法判断。</translation></message>
<message><source>%1 has fewer.</source><translation>%1 较少。</translation></message>
<message><source>%1, %2 minus %3: %4. Shared sources: %5. %6</source><translation>%1，%2 减 %3：%4。共有的源病历数：%5。%6</translation></message>
<message><source>%1 (%2 to %3)</source><translation>%1（%2 至 %3）</translation></message>
<message><source>Counted in every letter. Signed off: %1. With imported labels: %2.</source><translation>已统计每份出院小结。已签核：%1。带导入标注：%2。</translation></message>
<message><source>Estimated for %1 of the %2 letters, from a sample. Letters counted: %3.</source><translation>根据抽样，对 %2 份出院小结中的 %1 份作出估计。已统计份数：%3。</translation></message>
<message><source>Counted in %1 of the %2 letters, and true of those only: they are no finished sample.</source><translation>统计了 %2 份出院小结中的 %1 份，结果仅适用于这些小结：它们不构成已完成的抽样。</translation></message>
<message><source>No letter is signed off or labelled yet.</source><translation>尚无已签核或已标注的出院小结。</translation></message>
<message><source>No letter is checked yet.</source><translation>尚无已检查的出院小结。</translation></message>
<message><source>The detector's guess for %1 of the %2 letters. It misses errors and raises false alarms, which the range does not allow for.</source><translation>检测器对 %2 份出院小结中 %1 份的推测。它会漏报和误报，所示范围未将此考虑在内。</translation></message>
<message><source>None is drawn. A sample gives a fair rate without reviewing every letter.</source><translation>尚未抽样。通过抽样，无需审核每份出院小结即可得到无偏的错误率。</translation></message>
<message><source>Signed off: %1 of the %2 letters drawn. A sample counts once all its letters are.</source><translation>抽中的 %2 份出院小结中已签核 %1 份。全部签核后，该次抽样才会计入。</translation></message>
<message><source>All letters drawn are signed off: %1.</source><translation>抽中的出院小结已全部签核：%1 份。</translation></message>
<message><source>Errors are counted in each letter as it was written, before any correction. In brackets is the 95% interval, given where the letters are of five sources or more.</source><translation>错误按每份出院小结更正前的原文统计。括号内为 95% 区间，仅在出院小结来自至少五份源病历时给出。</translation></message>
<message><source>Fit to send: %1. Returned to the author: %2. Findings left unsure, which are not counted: %3.</source><translation>可发送：%1。已退回作者：%2。仍不确定而未计入的问题：%3。</translation></message>
<message><source>Imported labels have no severity, and mark no omissions.</source><translation>导入的标注没有严重程度，也不标记遗漏。</translation></message>
<message><source>Letters in no month, because their date is missing or could be read in two ways: %1.</source><translation>因日期缺失或有两种读法而未归入任何月份的出院小结数：%1。</translation></message>
<message><source>Letters that are deleted, and still counted: %1.</source><translation>已删除但仍计入的出院小结数：%1。</translation></message>
<message><source>Confirmed errors a letter</source><translation>每份已确认错误数</translation></message>
<message><source>Expected errors a letter</source><translation>每份预计错误数</translation></message>
<message><source>Left out</source><translation>遗漏</translation></message>
<message><source>Another kind, or none given</source><translation>其他类别或未注明</translation></message>
<message><source>A simulation needs more labelled or signed-off letters than the sample has. There are %1.</source><translation>模拟所需的已标注或已签核出院小结数须多于抽样份数。现有 %1 份。</translation></message>
<message><source>Cannot run %1: %2.</source><translation>无法运行 %1：%2。</translation></message>
<message><source>OpenSSL could not compute a checksum</source><translation>OpenSSL 无法计算校验和</translation></message>
<message><source>%1: cannot write the file: %2</source><translation>%1：无法写入文件：%2</translation></message>
<message><source>%1: this is a folder, not a file</source><translation>%1：这是文件夹，不是文件</translation></message>
<message><source>%1: cannot read the file: %2</source><translation>%1：无法读取文件：%2</translation></message>
<message><source>%1: cannot create the folder: %2</source><translation>%1：无法创建文件夹：%2</translation></message>
<message><source>Out of memory. What was saved before is intact. Close other programs and try again.</source><translation>内存不足。此前保存的内容完好无损。请关闭其他程序后重试。</translation></message>
<message><source>%1: %2 of %3</source><translation>%1：%2 / %3</translation></message>
<message><source>%1 s</source><translation>%1 秒</translation></message>
<message><source>%1 min</source><translation>%1 分钟</translation></message>
<message><source>%1 h</source><translation>%1 小时</translation></message>
<message><source>Learning</source><translation>正在学习</translation></message>
<message><source>Logistic regression</source><translation>逻辑回归</translation></message>
<message><source>Unknown classifier "%1".</source><translation>未知的分类器 "%1"。</translation></message>
<message><source>Setting up CatBoost</source><translation>正在安装 CatBoost</translation></message>
<message><source>Setting up CatBoost needs Python 3 with its venv module, and a package index. %1 failed: %2</source><translation>安装 CatBoost 需要带有 venv 模块的 Python 3，以及软件包索引。%1 失败：%2</translation></message>
<message><source>CatBoost trains in a Python helper, which is not set up. `revprobe-cli setup-catboost` downloads it, or REVPROBE_CATBOOST_PYTHON names a Python that has it.</source><translation>CatBoost 在 Python 辅助程序中训练，但该程序尚未安装。可用 `revprobe-cli setup-catboost` 下载，或用 REVPROBE_CATBOOST_PYTHON 指定已装有它的 Python。</translation></message>
<message><source>Setting up CatBoost is a download, and --offline or HF_HUB_OFFLINE is set.</source><translation>安装 CatBoost 需要下载，但已设置 --offline 或 HF_HUB_OFFLINE。</translation></message>
<message><source>The CatBoost helper (%1) failed: %2</source><translation>CatBoost 辅助程序（%1）出错：%2</translation></message>
<message><source>LightGBM failed: %1</source><translation>LightGBM 出错：%1</translation></message>
<message><source>the weights do not fit the features</source><translation>权重与特征不匹配</translation></message>
<message><source>XGBoost failed: %1</source><translation>XGBoost 出错：%1</translation></message>
<message><source>its structure is broken</source><translation>其结构已损坏</translation></message>
<message><source>a part of it is missing</source><translation>缺少部分内容</translation></message>
<message><source>%1: not a RevProbe detector.</source><translation>%1：不是 RevProbe 检测器。</translation></message>
<message><source>%1: the detector is from a newer RevProbe (format %2; this one reads up to %3). Update RevProbe.</source><translation>%1：该检测器来自较新版本的 RevProbe（格式 %2；当前版本最高支持 %3）。请更新 RevProbe。</translation></message>
<message><source>%1: the detector is damaged: its checksum does not match. Copy it again.</source><translation>%1：检测器已损坏：校验和不匹配。请重新复制。</translation></message>
<message><source>%1: the detector is damaged: %2.</source><translation>%1：检测器已损坏：%2。</translation></message>
<message><source>%1: the detector is damaged: a part of it is missing.</source><translation>%1：检测器已损坏：缺少部分内容。</translation></message>
<message><source>A summary's hidden states were not kept. Probe it again.</source><translation>某份摘要的隐藏状态未保留。请重新探测。</translation></message>
<message><source>Training needs labelled spans in the summaries of at least 2 different sources, and has them in %1. Import more labelled pairs.</source><translation>训练需要至少 2 份不同源病历的摘要含有标注片段，目前只有 %1 份。请导入更多已标注的文本对。</translation></message>
<message><source>No note</source><translation>无病历</translation></message>
<message><source>Not English</source><translation>非英文</translation></message>
<message><source>Other patient?</source><translation>其他患者？</translation></message>
<message><source>Unrelated?</source><translation>不相关？</translation></message>
<message><source>Swapped?</source><translation>放反了？</translation></message>
<message><source>The note is empty, or only a placeholder or headings, so there is nothing to compare the summary with.</source><translation>病历为空，或只有占位文字或标题，因此没有可与摘要比对的内容。</translation></message>
<message><source>The note or the summary is not in English, the only language that RevProbe can check.</source><translation>病历或摘要不是英文，而 RevProbe 只能检查英文。</translation></message>
<message><source>The note may be another patient's: a name, a record number or a date of birth differs between the two.</source><translation>病历可能属于其他患者：两份文本中的姓名、病历号或出生日期不一致。</translation></message>
<message><source>The note and the summary have almost nothing in common. Make sure that they belong together.</source><translation>病历与摘要几乎没有共同之处。请确认两者相互对应。</translation></message>
<message><source>The note and the summary may have been swapped. Make sure that each is on its own side.</source><translation>病历与摘要可能放反了。请确认两者各在正确的一侧。</translation></message>
<message><source>Unsupported condition</source><translation>无依据的病症</translation></message>
<message><source>condition</source><translation>病症</translation></message>
<message><source>Unsupported procedure</source><translation>无依据的诊疗操作</translation></message>
<message><source>procedure</source><translation>操作</translation></message>
<message><source>Unsupported medication</source><translation>无依据的用药</translation></message>
<message><source>medication</source><translation>用药</translation></message>
<message><source>Unsupported time</source><translation>无依据的时间</translation></message>
<message><source>time</source><translation>时间</translation></message>
<message><source>Unsupported location</source><translation>无依据的位置</translation></message>
<message><source>location</source><translation>位置</translation></message>
<message><source>Unsupported number</source><translation>无依据的数字</translation></message>
<message><source>number</source><translation>数字</translation></message>
<message><source>Unsupported name</source><translation>无依据的名称</translation></message>
<message><source>name</source><translation>名称</translation></message>
<message><source>Unsupported word</source><translation>无依据的用词</translation></message>
<message><source>wording</source><translation>用词</translation></message>
<message><source>Unsupported, other</source><translation>其他无依据内容</translation></message>
<message><source>other</source><translation>其他</translation></message>
<message><source>Contradicted fact</source><translation>与病历矛盾的陈述</translation></message>
<message><source>contradicted</source><translation>矛盾</translation></message>
<message><source>Incorrect fact</source><translation>不正确的陈述</translation></message>
<message><source>incorrect</source><translation>不正确</translation></message>
<message><source>Struck or deleted text was left out.</source><translation>已略去划掉或删除的文字。</translation></message>
<message><source>Hidden text was left out.</source><translation>已略去隐藏的文字。</translation></message>
<message><source>Comments in the margin were left out.</source><translation>已略去批注。</translation></message>
<message><source>A picture or a drawing was not read.</source><translation>有图片或图形未读取。</translation></message>
<message><source>A symbol was not understood, and is shown as a question mark.</source><translation>有符号无法识别，显示为问号。</translation></message>
<message><source>An inserted or linked part was not read.</source><translation>有插入或链接的部分未读取。</translation></message>
<message><source>An equation was read as one line.</source><translation>有公式被读成一行。</translation></message>
<message><source>Page %1 has no text, as in a scan, and was not read.</source><translation>第 %1 页没有文字（如扫描件），未读取。</translation></message>
<message><source>The text was recognised from a scan, and may have wrong letters or digits.</source><translation>文字由扫描件识别而来，字母或数字可能有误。</translation></message>
<message><source>Some text of page %1 could not be read, or runs off the page.</source><translation>第 %1 页有文字无法读取或超出页面。</translation></message>
<message><source>Only two sections of the document were taken. Left out: %1.</source><translation>只采用了文档的两个部分。略去：%1。</translation></message>
<message><source>The cell held %1, of which the text was taken.</source><translation>单元格内容为 %1，已提取其文字。</translation></message>
<message><source>The cell holds %1, which was kept because the labels point into it.</source><translation>单元格内容为 %1，因标注指向其中而保留原样。</translation></message>
<message><source>The cell has 32,767 characters, which is where Excel cuts a text.</source><translation>单元格有 32,767 个字符，正是 Excel 截断文字之处。</translation></message>
<message><source>The row is hidden in the workbook.</source><translation>该行在工作簿中是隐藏的。</translation></message>
<message><source>A document was not read: %1.</source><translation>有文档未读取：%1。</translation></message>
<message><source>The order of the notes is unclear from their dates. One that stands later counts as newer.</source><translation>无法根据日期确定病历的顺序。排在后面的视为较新。</translation></message>
<message><source>The document's status is “%1”.</source><translation>文档的状态为“%1”。</translation></message>
<message><source>The bundle is one page of several, so notes may be missing.</source><translation>该 Bundle 只是多页中的一页，可能缺少病历。</translation></message>
<message><source>A label outside the summary was passed over.</source><translation>已跳过摘要之外的标注。</translation></message>
<message><source>New medicine</source><translation>新增的药物</translation></message>
<message><source>Changed medicine</source><translation>调整的药物</translation></message>
<message><source>Stopped medicine</source><translation>停用的药物</translation></message>
<message><source>Allergy</source><translation>过敏</translation></message>
<message><source>Follow-up</source><translation>随访</translation></message>
<message><source>Pending result</source><translation>待回报结果</translation></message>
<message><source>Low</source><translation>低</translation></message>
<message><source>Medium</source><translation>中</translation></message>
<message><source>High</source><translation>高</translation></message>
<message><source>The built-in detector needs revision %1 of the model %2, and the pairs were probed with another. Probe with that revision.</source><translation>内置检测器需要模型 %2 的修订版 %1，但文本对是用其他修订版探测的。请用所需的修订版探测。</translation></message>
<message><source>There is no detector for the model %1 yet. Train one on the built-in corpus (`revprobe-cli build-detector --model %1`) or on labelled pairs, or score with a detector file.</source><translation>模型 %1 还没有检测器。请用内置语料库（`revprobe-cli build-detector --model %1`）或已标注的文本对训练一个，或用检测器文件评分。</translation></message>
<message><source>%1 is for tests and small machines. With %2 flags a summary it found %3 of the errors in held-out fictional pairs, where the default model found %4.</source><translation>%1 适用于测试和低配置计算机。在留出的虚构文本对中，按每份摘要 %2 个疑点计，它检出了 %3 的错误，而默认模型检出了 %4。</translation></message>
<message><source>Out of fold</source><translation>折外</translation></message>
<message><source>Held-out results</source><translation>留出集结果</translation></message>
<message><source>An error is a labelled span, and is found when a flag overlaps it. Twin AUROC tells whether the detector reads the source: one that ignores it gets 0.5. Twins count towards nothing else. Out-of-fold figures are a little optimistic, since the thresholds were chosen on them and a grounded detector's two stages share their folds.</source><translation>一个错误即一个标注片段，有疑点与之重叠即算检出。孪生对 AUROC 反映检测器是否读取源病历：忽略源病历的检测器得 0.5。孪生对不计入其他任何指标。折外数据略偏乐观，因为阈值是据此选定的，且有据（grounded）检测器的两个阶段使用相同的折。</translation></message>
<message><source>Summaries</source><translation>摘要数</translation></message>
<message><source>Of those, labelled by a review and not as imported</source><translation>其中标注来自审核而非导入的</translation></message>
<message><source>Errors</source><translation>错误数</translation></message>
<message><source>Token AUPRC</source><translation>词元 AUPRC</translation></message>
<message><source>Share of labelled tokens, which is chance</source><translation>标注词元的占比，即随机水平</translation></message>
<message><source>Mean score, which should match it</source><translation>平均分数，应与该占比相符</translation></message>
<message><source>Twin AUROC</source><translation>孪生对 AUROC</translation></message>
<message><source>Errors found with 1 flag a summary</source><translation>每份摘要 1 个疑点时检出的错误</translation></message>
<message><source>Errors found with %1 flags a summary</source><translation>每份摘要 %1 个疑点时检出的错误</translation></message>
<message><source>Found errors whose type is named rightly</source><translation>检出的错误中类型判断正确的比例</translation></message>
<message><source>The same by guessing the commonest type</source><translation>一律猜最常见类型时的同一比例</translation></message>
<message><source>Thresholds</source><translation>阈值</translation></message>
<message><source>They were chosen on out-of-fold scores of the training pairs. Precision and recall count tokens.</source><translation>这些阈值是根据训练文本对的折外分数选定的。精确率和召回率按词元计算。</translation></message>
<message><source>Threshold</source><translation>阈值</translation></message>
<message><source>Pairs</source><translation>文本对</translation></message>
<message><source>Precision</source><translation>精确率</translation></message>
<message><source>Recall</source><translation>召回率</translation></message>
<message><source>Errors found</source><translation>错误检出率</translation></message>
<message><source>Flags right</source><translation>疑点正确率</translation></message>
<message><source>Flags a summary</source><translation>每份摘要疑点数</translation></message>
<message><source>Errors found, by type</source><translation>检出的错误（按类型）</translation></message>
<message><source>At the balanced threshold.</source><translation>采用均衡阈值。</translation></message>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>Training data</source><translation>训练数据</translation></message>
<message><source>%1 labelled pairs. Out of fold, token AUPRC was %2, where chance is %3.</source><translation>%1 个已标注的文本对。折外词元 AUPRC 为 %2，随机水平为 %3。</translation></message>
<message><source>%1 pairs with %2 labelled errors. %3 of the pairs are twins: a summary again, under a source that was edited to support it.</source><translation>%1 个文本对，含 %2 个已标注的错误。其中 %3 个是孪生对：摘要相同，但源病历经过修改，使摘要有据可依。</translation></message>
<message><source>%1 are from RevProbe's corpus: fictional English notes and summaries, model-written and model-labelled. No clinician has checked them.</source><translation>其中 %1 个来自 RevProbe 的语料库：虚构的英文病历和摘要，由模型撰写和标注。未经任何临床医生核查。</translation></message>
<message><source>%1 are from elsewhere. %2</source><translation>其中 %1 个来自其他来源。%2</translation></message>
<message><source>%1 of the pairs are from RevProbe's fictional, model-labelled corpus.</source><translation>其中 %1 个文本对来自 RevProbe 由模型标注的虚构语料库。</translation></message>
<message><source>They count in the thresholds and the out-of-fold results too.</source><translation>它们也计入阈值和折外结果。</translation></message>
<message><source>The thresholds and the out-of-fold results come from the other pairs alone.</source><translation>阈值和折外结果仅来自其余文本对。</translation></message>
<message><source>Out of fold, it found the smallest share of these errors: %1; %2; %3.</source><translation>在折外评估中，以下几类错误的检出率最低：%1；%2；%3。</translation></message>
<message><source>What it misses</source><translation>会漏掉什么</translation></message>
<message><source>The detector scores only what the summary says; omissions come from comparing facts. It knows only the source, so a true statement from elsewhere in the chart is flagged like an invented one. It is for English text.</source><translation>检测器只对摘要中写出的内容评分；遗漏通过事实比对发现。它只了解源病历，因此来自病案其他部分的真实陈述也会像编造的内容一样被标为疑点。它适用于英文文本。</translation></message>
<message><source>Its scores were too low on %1: the balanced threshold found %2 of the errors there, and “%3” found %4.</source><translation>它在 %1 上的分数偏低：均衡阈值检出了其中 %2 的错误，“%3”检出了 %4。</translation></message>
<message><source>What it is</source><translation>简介</translation></message>
<message><source>A reviewing aid. It is not validated on real patients' notes, and an unflagged word is not thereby verified.</source><translation>一种审核辅助工具。它未经真实患者病历验证，词语未被标为疑点并不代表已经核实。</translation></message>
<message><source>It scores the %1 features of %2, and was trained at precision %3.</source><translation>它根据 %2 的 %1 特征评分，训练时的精度为 %3。</translation></message>
<message><source>A second model, %1, reads each sentence beside the passages that bear on it.</source><translation>第二个模型 %1 会将每个句子与相关段落对照阅读。</translation></message>
<message><source>Detector alone, in fictional pairs</source><translation>仅检测器，在虚构文本对中</translation></message>
<message><source>Detector alone, on letters that were new to it</source><translation>仅检测器，在其未见过的出院小结中</translation></message>
<message><source>%1: %2 of errors found</source><translation>%1：检出 %2 的错误</translation></message>
<message><source>%1: %2 of errors found, %3 of flags right</source><translation>%1：检出 %2 的错误，%3 的疑点正确</translation></message>
<message><source>Harmful errors and omissions found</source><translation>检出的有害错误和遗漏</translation></message>
<message><source>In fictional, model-labelled letters with one planted error or omission each, whose writers saw no rule. Comparing facts needs no detector. The last column adds the default detector at its own threshold.</source><translation>基于由模型标注的虚构出院小结，每份植入一处错误或遗漏，撰写者未见过任何规则。事实比对不需要检测器。最后一列加入了默认检测器（采用其自身的阈值）。</translation></message>
<message><source>Letters</source><translation>出院小结数</translation></message>
<message><source>By comparing facts</source><translation>通过事实比对</translation></message>
<message><source>With the default detector</source><translation>加上默认检测器</translation></message>
<message><source>The language model found little support for this in the note.</source><translation>语言模型在病历中几乎没有找到此处的依据。</translation></message>
<message><source>There is no single cause. Read these words against the note.</source><translation>没有单一的原因。请对照病历核对这些词语。</translation></message>
<message><source>A score is not a number</source><translation>某个分数不是数值</translation></message>
<message><source>Cannot split the documents into %1 folds</source><translation>无法将文档划分为 %1 折</translation></message>
<message><source>%1 folds need at least %1 groups of documents with different sources; found %2</source><translation>划分 %1 折至少需要 %1 组源病历不同的文档；只找到 %2 组</translation></message>
<message><source>Few false alarms</source><translation>少误报</translation></message>
<message><source>Balanced</source><translation>均衡</translation></message>
<message><source>Miss little</source><translation>少漏报</translation></message>
<message><source>A column of your own</source><translation>自定义列</translation></message>
<message><source>%1, with the token masked</source><translation>%1（该词元被遮盖时）</translation></message>
<message><source>Unknown feature "%1".</source><translation>未知的特征 "%1"。</translation></message>
<message><source>Probing</source><translation>正在探测</translation></message>
<message><source>tokenizer.json has more tokens than the model's %1: it belongs to another model.</source><translation>tokenizer.json 的词元数多于模型的 %1 个：它属于另一个模型。</translation></message>
<message><source>tokenizer.json has no tokens for plain English text.</source><translation>tokenizer.json 中没有适用于普通英文文本的词元。</translation></message>
<message><source>the model's tokenizer finds no token in the summary</source><translation>模型的分词器未在摘要中找到任何词元</translation></message>
<message><source>the summary's %1 tokens leave no room for the source in the model's context of %2</source><translation>摘要有 %1 个词元，模型长度为 %2 的上下文已没有空间容纳源病历</translation></message>
<message><source>it needs %1 of memory beside the model, and %2 is left. A lower memory limit holds less of the model, and so leaves more</source><translation>除模型外还需要 %1 内存，而只剩 %2。调低内存上限可减少模型驻留内存的部分，从而留出更多内存</translation></message>
<message><source>The model gave numbers that are not finite. Its weights may be damaged.</source><translation>模型输出了非有限数值。其权重可能已损坏。</translation></message>
<message><source>Unknown evidence source "%1". A newer RevProbe may know it.</source><translation>未知的证据来源 "%1"。较新版本的 RevProbe 可能支持它。</translation></message>
<message><source>The evidence source "%1" measured "%2", which is another's feature.</source><translation>证据来源 "%1" 测量了 "%2"，但该特征属于另一个证据来源。</translation></message>
<message><source>Unknown feature set "%1".</source><translation>未知的特征集 "%1"。</translation></message>
<message><source>%1, averaged over the word</source><translation>%1（取整个词的平均值）</translation></message>
<message><source>%1, averaged over the 3 tokens before the word</source><translation>%1（取该词前 3 个词元的平均值）</translation></message>
<message><source>%1, averaged over the 3 tokens after the word</source><translation>%1（取该词后 3 个词元的平均值）</translation></message>
<message><source>%1, averaged over 11 tokens</source><translation>%1（取 11 个词元的平均值）</translation></message>
<message><source>%1, averaged over the sentence</source><translation>%1（取整句的平均值）</translation></message>
<message><source>%1, at its highest in the 3 tokens before the word</source><translation>%1（取该词前 3 个词元的最大值）</translation></message>
<message><source>%1, at its highest in the 3 tokens after the word</source><translation>%1（取该词后 3 个词元的最大值）</translation></message>
<message><source>%1, at its highest in the sentence</source><translation>%1（取整句的最大值）</translation></message>
<message><source>Differs</source><translation>不一致</translation></message>
<message><source>Only in the letter</source><translation>仅见于出院小结</translation></message>
<message><source>Could not be read</source><translation>无法解析</translation></message>
<message><source>Only in the note</source><translation>仅见于病历</translation></message>
<message><source>Agrees</source><translation>一致</translation></message>
<message><source>of the task's %1 annotations, the last was taken</source><translation>该任务有 %1 份标注，已采用最后一份</translation></message>
<message><source>label %1 of the .ann file has no start and end</source><translation>.ann 文件中的标注 %1 没有起点和终点</translation></message>
<message><source>%1 is longer than the limit of %2 MB</source><translation>%1的长度超过了 %2 MB 的上限</translation></message>
<message><source>the source</source><translation>源病历</translation></message>
<message><source>the summary</source><translation>摘要</translation></message>
<message><source>the row has more than the limit of %1 cells</source><translation>该行的单元格数超过了 %1 个的上限</translation></message>
<message><source>a cell's quotation marks do not pair up. One within a cell must be doubled</source><translation>某个单元格的引号不成对。单元格内的引号必须连写两次</translation></message>
<message><source>Text</source><translation>文本</translation></message>
<message><source>the text is in a Markdown code fence. Delete the lines of three backticks</source><translation>文本位于 Markdown 代码块中。请删除由三个反引号组成的行</translation></message>
<message><source>unknown format: not JSON, XML or a note with the usual headings, and %1</source><translation>未知格式：不是 JSON、XML 或带常用标题的病历，且%1</translation></message>
<message><source>the XML refers to a character that does not exist</source><translation>XML 引用了不存在的字符</translation></message>
<message><source>a document that was cancelled or entered in error is left out</source><translation>已略去被取消或误录的文档</translation></message>
<message><source>it unpacks to more than the limit of %1 MB</source><translation>解压后超过 %1 MB 的上限</translation></message>
<message><source>a picture. RevProbe does not recognise text in one</source><translation>图片。RevProbe 不识别图片中的文字</translation></message>
<message><source>an archive. Unpack it, and import the folder</source><translation>压缩包。请解压后导入文件夹</translation></message>
<message><source>an old .doc or .xls file, or an Office file with a password. Save it as .docx or .xlsx, without a password</source><translation>旧的 .doc 或 .xls 文件，或带密码的 Office 文件。请另存为不带密码的 .docx 或 .xlsx</translation></message>
<message><source>an OpenDocument file. Save it as .docx or .xlsx</source><translation>OpenDocument 文件。请另存为 .docx 或 .xlsx</translation></message>
<message><source>a DICOM file. Export its report as PDF</source><translation>DICOM 文件。请将其报告导出为 PDF</translation></message>
<message><source>a Parquet table. Save it as CSV or JSONL</source><translation>Parquet 表格。请另存为 CSV 或 JSONL</translation></message>
<message><source>an SQLite database. If it is a RevProbe project, open it</source><translation>SQLite 数据库。如果是 RevProbe 项目，请直接打开</translation></message>
<message><source>an e-mail or a web archive. Save the letter as PDF or HTML</source><translation>电子邮件或网页存档。请将信函另存为 PDF 或 HTML</translation></message>
<message><source>this is %1</source><translation>这是%1</translation></message>
<message><source>the HTML is nested too deeply, or is not in the encoding that it declares</source><translation>HTML 嵌套过深，或编码与其声明不符</translation></message>
<message><source>the Markdown cannot be read</source><translation>无法读取 Markdown</translation></message>
<message><source>the narrative is not well-formed XML</source><translation>叙述部分不是格式正确的 XML</translation></message>
<message><source>the PDF is locked with a password. Save a copy without one</source><translation>PDF 有密码保护。请另存一份不带密码的副本</translation></message>
<message><source>the PDF is cut short or damaged</source><translation>PDF 不完整或已损坏</translation></message>
<message><source>the PDF has no text, only pictures, as a scan has. Export it again from the program that wrote it</source><translation>PDF 没有文字，只有图片，如同扫描件。请从生成它的程序重新导出</translation></message>
<message><source>the PDF has more than the limit of %1 pages</source><translation>PDF 超过 %1 页的上限</translation></message>
<message><source>the RTF is in an unknown code page</source><translation>RTF 使用了未知的代码页</translation></message>
<message><source>an attachment is not base64</source><translation>某个附件不是 base64 编码</translation></message>
<message><source>%1: files that are no documents, and were ignored: %2 (%3).</source><translation>%1：不是文档而被忽略的文件：%2（%3）。</translation></message>
<message><source>%1: the folder has no document, such as a .txt, .docx or .pdf file. Import a table or a JSON file by its own name.</source><translation>%1：文件夹中没有 .txt、.docx 或 .pdf 等文档。表格或 JSON 文件请单独导入。</translation></message>
<message><source>Folder</source><translation>文件夹</translation></message>
<message><source>%1: the file's name is not UTF-8. Rename it.</source><translation>%1：文件名不是 UTF-8 编码。请重命名。</translation></message>
<message><source>the key "%1" is missing or null</source><translation>键 "%1" 缺失或为 null</translation></message>
<message><source>broken JSON: the record is not complete</source><translation>JSON 有误：记录不完整</translation></message>
<message><source>broken JSON at column %1: write null for NaN or Infinity</source><translation>JSON 在第 %1 列有误：请将 NaN 或 Infinity 写作 null</translation></message>
<message><source>broken JSON at column %1</source><translation>JSON 在第 %1 列有误</translation></message>
<message><source>expected a JSON object</source><translation>应为 JSON 对象</translation></message>
<message><source>a number is too large</source><translation>某个数值过大</translation></message>
<message><source>broken JSON: the file ends before its array does</source><translation>JSON 有误：数组尚未结束，文件就已结束</translation></message>
<message><source>"length" is not "end" minus "start"</source><translation>"length" 不等于 "end" 减去 "start"</translation></message>
<message><source>each source in a list must be a string, or an object with "text"</source><translation>列表中的每份源病历必须是字符串，或带有 "text" 的对象</translation></message>
<message><source>the labels are left out because "annotated" is false</source><translation>由于 "annotated" 为 false，标注未被纳入</translation></message>
<message><source>a part of the %1 record is missing or has the wrong type</source><translation>%1 记录的某一部分缺失或类型有误</translation></message>
<message><source>"labels" must be a list</source><translation>"labels" 必须是列表</translation></message>
<message><source>label %1: %2</source><translation>标注 %1：%2</translation></message>
<message><source>the labels must be JSON, such as [{"start": 0, "end": 4, "label": "type"}]</source><translation>标注必须是 JSON，如 [{"start": 0, "end": 4, "label": "type"}]</translation></message>
<message><source>the text has no section "%1". If it has another heading, name that with --%2-heading</source><translation>文本没有 "%1" 部分。如果标题不同，请用 --%2-heading 指定</translation></message>
<message><source>the text holds several discharge notes. Give each a file or a row of its own</source><translation>文本包含多份出院记录。请每份单独用一个文件或一行</translation></message>
<message><source>unknown format: this is not text. Save a spreadsheet as .xlsx or .csv</source><translation>未知格式：这不是文本。电子表格请另存为 .xlsx 或 .csv</translation></message>
<message><source>both "%1" and "%2" could be the %3. Rename one, or choose with --%3-column</source><translation>"%1" 和 "%2" 都可能是 %3 列。请重命名其中一列，或用 --%3-column 指定</translation></message>
<message><source>the pair has more than the limit of %1 sources</source><translation>该配对超过 %1 份源病历的上限</translation></message>
<message><source>the span %1 to %2 ends before it starts</source><translation>片段 %1 至 %2 的终点在起点之前</translation></message>
<message><source>the span %1 to %2 is empty</source><translation>片段 %1 至 %2 为空</translation></message>
<message><source>the span %1 to %2 is outside the summary, which has %3 characters</source><translation>片段 %1 至 %2 超出了摘要范围，摘要共 %3 个字符</translation></message>
<message><source>the span %1 to %2 does not match its text, counted in characters, UTF-16 units or bytes</source><translation>无论按字符、UTF-16 码元还是字节计数，片段 %1 至 %2 都与其文本不符</translation></message>
<message><source>%1: it is larger than the limit of %2 MB for such a file.</source><translation>%1：大小超过了此类文件 %2 MB 的上限。</translation></message>
<message><source>it unpacks to more than %1 times its size, which no real text does</source><translation>解压后超过原大小的 %1 倍，真实文本不会如此</translation></message>
<message><source>it has a control character, which XML cannot hold</source><translation>其中含有 XML 无法容纳的控制字符</translation></message>
<message><source>the question and the passages must be strings</source><translation>问题和语段必须是字符串</translation></message>
<message><source>this is RAGTruth's list of sources. Import the response.jsonl beside it</source><translation>这是 RAGTruth 的源文本列表。请导入同一文件夹中的 response.jsonl</translation></message>
<message><source>RAGTruth's responses need their sources: %1</source><translation>RAGTruth 的回答需要对应的源文本：%1</translation></message>
<message><source>source_info.jsonl does not have its "source_id"</source><translation>source_info.jsonl 中没有它的 "source_id"</translation></message>
<message><source>the text has the line "Summary:" more than once, so the summary's start is unclear</source><translation>文本中多次出现 "Summary:" 行，无法确定摘要从何处开始</translation></message>
<message><source>there is no source beside the text, nor headings such as "Hospital Course" and "Discharge Instructions" within it. Name others with --source-heading and --summary-heading</source><translation>文本旁没有源病历，其中也没有 "Hospital Course" 和 "Discharge Instructions" 等标题。请用 --source-heading 和 --summary-heading 指定其他标题</translation></message>
<message><source>%1, sheet "%2", row %3</source><translation>%1，工作表“%2”，第 %3 行</translation></message>
<message><source>the workbook is damaged</source><translation>工作簿已损坏</translation></message>
<message><source>an offset is missing, or is not a whole number</source><translation>某个偏移量缺失或不是整数</translation></message>
<message><source>expected one passage, or two of the types "source" and "summary"</source><translation>应为一个语段，或类型分别为 "source" 和 "summary" 的两个语段</translation></message>
<message><source>this is FHIR as XML. Export it as JSON</source><translation>这是 XML 格式的 FHIR。请导出为 JSON</translation></message>
<message><source>unknown format: the XML is not C-CDA, BioC or MedTator's</source><translation>未知格式：该 XML 不是 C-CDA、BioC 或 MedTator 格式</translation></message>
<message><source>broken XML: %1</source><translation>XML 有误：%1</translation></message>
<message><source>The file could not be made: there may be too little memory. Export fewer documents.</source><translation>无法生成文件：可能是内存不足。请减少导出的文档。</translation></message>
<message><source>%1, line %2: expected a known heading, such as [drug]</source><translation>%1，第 %2 行：应为已知的标题，如 [drug]</translation></message>
<message><source>%1, line %2: no line starts with "%3"</source><translation>%1，第 %2 行：没有以 "%3" 开头的行</translation></message>
<message><source>Lexicon, line %1: "%2" is malformed, or is also under another heading</source><translation>词典，第 %1 行："%2" 格式有误，或同时出现在另一标题下</translation></message>
<message><source>%1, line %2: "%3" is malformed</source><translation>%1，第 %2 行："%3" 格式有误</translation></message>
<message><source>%1: a vocabulary was stored by a later release of RevProbe</source><translation>%1：某个术语表是由更高版本的 RevProbe 保存的</translation></message>
<message><source>The vocabularies are too large to be used together</source><translation>这些术语表过大，无法同时使用</translation></message>
<message><source>expected a MedDRA code and at least %1 more fields, separated by "$"</source><translation>应为一个 MedDRA 编码和至少另外 %1 个字段，以 "$" 分隔</translation></message>
<message><source>the code of the preferred term is missing</source><translation>缺少首选术语的编码</translation></message>
<message><source>%1: %2 is not beside it, so the terms have no types</source><translation>%1：同一文件夹中没有 %2，因此术语没有类型</translation></message>
<message><source>a synonym must be in double quotes</source><translation>同义词必须放在双引号中</translation></message>
<message><source>expected "tag: value"</source><translation>应为 "tag: value"</translation></message>
<message><source>the term has no id</source><translation>该术语没有 ID</translation></message>
<message><source>expected the 18 fields of %1, separated by "|"</source><translation>应为 %1 的 18 个字段，以 "|" 分隔</translation></message>
<message><source>broken JSON</source><translation>JSON 有误</translation></message>
<message><source>an entity's "start" and "end" must be character offsets within the text</source><translation>实体的 "start" 和 "end" 必须是文本范围内的字符偏移量</translation></message>
<message><source>expected the keys "text" and "ents", as spaCy's Doc.to_json() gives them</source><translation>应有 "text" 和 "ents" 两个键，与 spaCy 的 Doc.to_json() 输出一致</translation></message>
<message><source>an entity's offsets cut a word; such entities are left out</source><translation>某个实体的偏移量截断了单词；此类实体不予纳入</translation></message>
<message><source>%1: the header has no column of terms; name one "term"</source><translation>%1：表头中没有术语列；请将其中一列命名为 "term"</translation></message>
<message><source>expected a CUI and a semantic type, as in C0032285|T047|</source><translation>应为一个 CUI 和一个语义类型，如 C0032285|T047|</translation></message>
<message><source>expected the 18 fields of MRCONSO.RRF, separated by "|"</source><translation>应为 MRCONSO.RRF 的 18 个字段，以 "|" 分隔</translation></message>
<message><source>%1: the terms are in %2, which is not beside this file</source><translation>%1：术语位于 %2 中，但同一文件夹中没有该文件</translation></message>
<message><source>%1: the folder has neither MRCONSO.RRF (UMLS), RXNCONSO.RRF (RxNorm) nor llt.asc (MedDRA)</source><translation>%1：文件夹中没有 MRCONSO.RRF (UMLS)、RXNCONSO.RRF (RxNorm) 或 llt.asc (MedDRA)</translation></message>
<message><source>%1: a vocabulary may have at most %2 lines and %3 MB. Choose fewer sources or languages.</source><translation>%1：术语表不得超过 %2 行和 %3 MB。请少选一些来源或语言。</translation></message>
<message><source>%1: unknown format: expected UMLS, RxNorm, MedDRA, OBO, a table of terms or spaCy's JSON</source><translation>%1：未知格式：应为 UMLS、RxNorm、MedDRA、OBO、术语表格或 spaCy 的 JSON</translation></message>
<message><source>Out of memory. Finished pairs are saved. Close other programs and probe again, or set a lower memory limit so that the model is read a layer at a time, or choose a smaller model.</source><translation>内存不足。已完成的文本对均已保存。请关闭其他程序后重新探测，或调低内存上限以逐层读取模型，或选择更小的模型。</translation></message>
<message><source>libtorch failed: %1</source><translation>libtorch 出错：%1</translation></message>
<message><source>%1: not the encoder's configuration: "%2" is not %3.</source><translation>%1：不是编码器的配置：“%2”不是 %3。</translation></message>
<message><source>%1: not a model's configuration</source><translation>%1：不是模型的配置</translation></message>
<message><source>%1: this is a file. Give the folder that holds the model.</source><translation>%1：这是一个文件。请指定模型所在的文件夹。</translation></message>
<message><source>%1: there is no such folder. Give a model's folder, or a hub id such as owner/name.</source><translation>%1：没有此文件夹。请指定模型文件夹，或形如 owner/name 的 Hub ID。</translation></message>
<message><source>%1: the revision %2 is not a commit of the hub. If it came from a folder, give that folder.</source><translation>%1：修订版 %2 不是 Hub 上的提交。如果它来自某个文件夹，请指定该文件夹。</translation></message>
<message><source>%1: there is no such folder in %2. If you mean the hub's model, start from another folder.</source><translation>%1：%2 中没有此文件夹。如果您指的是 Hub 上的模型，请从其他文件夹启动。</translation></message>
<message><source>%1 is not downloaded yet, and --offline or HF_HUB_OFFLINE is set. Unset it, or copy the model to this computer and give its folder.</source><translation>%1 尚未下载，且已设置 --offline 或 HF_HUB_OFFLINE。请取消该设置，或将模型复制到本机并指定其文件夹。</translation></message>
<message><source>Precision int8 needs a build with oneDNN and Highway.</source><translation>int8 精度需要带有 oneDNN 和 Highway 的构建版本。</translation></message>
<message><source>"%1" has the wrong type</source><translation>"%1" 的类型有误</translation></message>
<message><source>"%1" is missing or out of range</source><translation>"%1" 缺失或超出范围</translation></message>
<message><source>the architecture "%1" is not supported; Llama, Mistral, Qwen2 and Qwen3 language models are</source><translation>不支持架构 "%1"；支持 Llama、Mistral、Qwen2 和 Qwen3 语言模型</translation></message>
<message><source>the activation "%1" is not supported</source><translation>不支持激活函数 "%1"</translation></message>
<message><source>checkpoints that are already quantised are not supported; use the original with precision int8</source><translation>不支持已量化的检查点；请使用原始检查点并选择 int8 精度</translation></message>
<message><source>"%1" is not supported</source><translation>不支持 "%1"</translation></message>
<message><source>the rope scaling "%1" is not supported</source><translation>不支持 RoPE 缩放方式 "%1"</translation></message>
<message><source>the rope settings are out of range</source><translation>RoPE 设置超出范围</translation></message>
<message><source>the attention heads' counts and width do not fit together</source><translation>注意力头的数量与宽度不匹配</translation></message>
<message><source>%1: not valid JSON, at byte %2</source><translation>%1：不是有效的 JSON，错误位于第 %2 字节</translation></message>
<message><source>Precision int8 runs on a CPU only. Choose bfloat16, or the device cpu.</source><translation>int8 精度只能在 CPU 上运行。请选择 bfloat16，或选择设备 cpu。</translation></message>
<message><source>Unknown precision "%1".</source><translation>未知的精度 "%1"。</translation></message>
<message><source>Unknown device "%1".</source><translation>未知的设备 "%1"。</translation></message>
<message><source>No CUDA device is available. It needs an NVIDIA driver and libtorch's CUDA build. Choose the device cpu instead.</source><translation>没有可用的 CUDA 设备。这需要 NVIDIA 驱动程序和 CUDA 版的 libtorch。请改选设备 cpu。</translation></message>
<message><source>This model needs %1 of memory even when it is read a layer at a time, and %2 is free. Close other programs, or choose a smaller model or a lower precision.</source><translation>即使逐层读取，此模型也需要 %1 内存，而当前可用 %2。请关闭其他程序，或选择更小的模型或更低的精度。</translation></message>
<message><source>%1: the list of shards is damaged. Download it again.</source><translation>%1：分片列表已损坏。请重新下载。</translation></message>
<message><source>%1: no weights here; expected model.safetensors or pytorch_model.bin, or their shards.</source><translation>%1：此处没有权重；应有 model.safetensors 或 pytorch_model.bin，或其分片。</translation></message>
<message><source>%1: the tensor "%2" has the type %3, which is not supported.</source><translation>%1：张量 "%2" 的类型为 %3，不受支持。</translation></message>
<message><source>%1: the tensor "%2" is damaged. Download it again.</source><translation>%1：张量 "%2" 已损坏。请重新下载。</translation></message>
<message><source>its list of tensors is damaged</source><translation>其张量列表已损坏</translation></message>
<message><source>%1: not a safetensors file, or cut off. Download it again.</source><translation>%1：不是 safetensors 文件，或文件不完整。请重新下载。</translation></message>
<message><source>%1: the file ends before the tensor "%2" does. Download it again.</source><translation>%1：张量 "%2" 尚未结束，文件就已结束。请重新下载。</translation></message>
<message><source>%1: the safetensors header is damaged. Download it again.</source><translation>%1：safetensors 文件头已损坏。请重新下载。</translation></message>
<message><source>it was zipped again with compression</source><translation>它被以压缩方式重新打包过</translation></message>
<message><source>%1: not a PyTorch zip checkpoint, or cut off. Download it again.</source><translation>%1：不是 PyTorch zip 检查点，或文件不完整。请重新下载。</translation></message>
<message><source>%1: refused, because %2.</source><translation>%1：已拒绝，因为%2。</translation></message>
<message><source>No tested pair has the key "%1".</source><translation>参与测试的文本对都没有键 "%1"。</translation></message>
<message><source>Tokens; flags against labelled spans, by overlap; and whole summaries, by their highest score.</source><translation>词元；疑点与标注片段（按重叠比对）；整份摘要（按其最高分数）。</translation></message>
<message><source>Level</source><translation>层级</translation></message>
<message><source>Count</source><translation>数量</translation></message>
<message><source>Unsupported</source><translation>无依据</translation></message>
<message><source>Chance</source><translation>随机水平</translation></message>
<message><source>Tokens</source><translation>词元</translation></message>
<message><source>Spans</source><translation>片段</translation></message>
<message><source>By error type: its tokens against all supported ones.</source><translation>按错误类型：该类型的词元对比所有有依据的词元。</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>(no type)</source><translation>（无类型）</translation></message>
<message><source>By the key "%1".</source><translation>按键 "%1" 分组。</translation></message>
<message><source>(none)</source><translation>（无）</translation></message>
<message><source>The first run minus the second, on the pairs that both tested. The intervals are paired.</source><translation>第一次运行减去第二次运行，基于两者都测试过的文本对。区间为配对区间。</translation></message>
<message><source>The baselines will take about %1 with %2. What is finished is kept, so you can stop and go on later.</source><translation>用 %2 计算基线约需 %1。已完成的部分会保留，因此可以先停止，稍后继续。</translation></message>
<message><source>Computing the baselines</source><translation>正在计算基线</translation></message>
<message><source>Document %1 and those of its source are left out of a baseline: %2.</source><translation>文档 %1 及源病历与之相同的文档未纳入某个基线：%2。</translation></message>
<message><source>A baseline's stored values are damaged.</source><translation>某个基线的已存数值已损坏。</translation></message>
<message><source>"%1" is not one of cheap, all%2</source><translation>"%1" 不是以下选项之一：cheap, all%2</translation></message>
<message><source>The pair of line %1 cannot be probed: %2.</source><translation>无法探测第 %1 行的文本对：%2。</translation></message>
<message><source>Random weights need a listed model, and "%1" is not one.</source><translation>随机权重只适用于列表中的模型，而 "%1" 不在其中。</translation></message>
<message><source>With the test documents held out, fewer than 2 sources with labelled spans are left to train on. Import more labelled pairs.</source><translation>留出测试文档后，可用于训练且带有标注片段的源病历不足 2 份。请导入更多已标注的文本对。</translation></message>
<message><source>With the test documents held out, no labelled span is left to train on.</source><translation>留出测试文档后，没有可用于训练的标注片段。</translation></message>
<message><source>Evaluating</source><translation>正在评估</translation></message>
<message><source>The lead of %1 on %2 over each other method, on the pairs that both tested.</source><translation>使用 %2 的 %1 相对其他各方法的领先幅度，基于两者均测试过的文本对。</translation></message>
<message><source>Data</source><translation>数据</translation></message>
<message><source>Model</source><translation>模型</translation></message>
<message><source>Method</source><translation>方法</translation></message>
<message><source>AUPRC lead</source><translation>AUPRC 领先幅度</translation></message>
<message><source>AUROC lead</source><translation>AUROC 领先幅度</translation></message>
<message><source>The mean and the standard deviation over seeds, which choose the split and the training's draws.</source><translation>各随机种子下的均值和标准差；随机种子决定划分及训练中的随机抽取。</translation></message>
<message><source>Seeds</source><translation>随机种子</translation></message>
<message><source>%1 deviation</source><translation>%1 标准差</translation></message>
<message><source>%1: no probed document is labelled, so there is nothing to test on.</source><translation>%1：已探测的文档均未标注，因此没有可供测试的内容。</translation></message>
<message><source>%1: the data set "%2" has no labelled pair.</source><translation>%1：数据集“%2”中没有已标注的文本对。</translation></message>
<message><source>Training and testing with %1</source><translation>正在用 %1 训练和测试</translation></message>
<message><source>A run is left out (%1, %2, %3): %4</source><translation>有一次运行未纳入（%1，%2，%3）：%4</translation></message>
<message><source>Two of the models would both be called "%1" in the tables. Rename or leave out one.</source><translation>有两个模型在表格中都将名为“%1”。请重命名或去掉其中一个。</translation></message>
<message><source>The model %1 is left out: %2</source><translation>模型 %1 未纳入：%2</translation></message>
<message><source>Reading the runs</source><translation>正在读取运行记录</translation></message>
<message><source>Labels: as imported or edited.</source><translation>标注：来自导入或编辑。</translation></message>
<message><source>Labels: as reviewed where signed off, else as imported or edited.</source><translation>标注：已签核的来自审核，其余来自导入或编辑。</translation></message>
<message><source>%1 Stale runs, whose labels have changed since: %2.</source><translation>%1因标注此后有变而过时的运行数：%2。</translation></message>
<message><source>In parentheses: 95% intervals by bootstrap over sources.</source><translation>圆括号内：按源病历自助抽样得到的 95% 区间。</translation></message>
<message><source>Table 1. Every method on the pairs that the sampling baselines took.</source><translation>表 1. 所有方法在采样基线所用文本对上的结果。</translation></message>
<message><source>Table 1. Token-level results of each method.</source><translation>表 1. 各方法的词元级结果。</translation></message>
<message><source>%1 (sampled pairs)</source><translation>%1（抽样文本对）</translation></message>
<message><source>The sampling baselines took %1 pairs of each set, whose chance is another.</source><translation>采样基线从每个数据集中抽取了 %1 个文本对，其随机水平有所不同。</translation></message>
<message><source>Table 2. The best AUPRC of each model, over classifiers and feature sets. As in the paper, the best is picked on the test pairs, which flatters it.</source><translation>表 2. 各模型在所有分类器和特征集中的最佳 AUPRC。与论文一样，最佳值是在测试文本对上选出的，因此偏乐观。</translation></message>
<message><source>Table %1. All feature sets and classifiers with %2.</source><translation>表 %1. 使用 %2 时的所有特征集和分类器。</translation></message>
<message><source>Features</source><translation>特征</translation></message>
<message><source>Classifier</source><translation>分类器</translation></message>
<message><source>The paper's claims, for %1 on %2. Differences are paired, and ranks are by gain.</source><translation>论文的论断，针对使用 %2 的 %1。差值为配对差值，排名按增益计算。</translation></message>
<message><source>Nearest baseline</source><translation>最接近的基线</translation></message>
<message><source>Nearest on the sampled pairs</source><translation>抽样文本对上最接近的基线</translation></message>
<message><source>AUPRC lead there</source><translation>该处 AUPRC 领先幅度</translation></message>
<message><source>AUPRC gain over %1</source><translation>相对于 %1 的 AUPRC 提升</translation></message>
<message><source>F1 gain over %1</source><translation>相对于 %1 的 F1 提升</translation></message>
<message><source>Rank of delta_energy</source><translation>delta_energy 的排名</translation></message>
<message><source>Best rank of a neighbourhood feature</source><translation>邻域特征的最佳排名</translation></message>
<message><source>%1, for %2 on %3. The change is paired, against the plain run.</source><translation>%1，针对使用 %3 的 %2。变化量是与常规运行配对比较的结果。</translation></message>
<message><source>Variant</source><translation>变体</translation></message>
<message><source>AUPRC change</source><translation>AUPRC 变化</translation></message>
<message><source>stale: its labels have changed</source><translation>已过时：其标注已更改</translation></message>
<message><source>One group of features left out</source><translation>去掉一组特征</translation></message>
<message><source>Fewer training sources</source><translation>减少训练用源病历</translation></message>
<message><source>Trained on another data set</source><translation>在另一数据集上训练</translation></message>
<message><source>In brackets: the paper's figures, from the authors' protocol.</source><translation>方括号内：论文中的数据，按作者的方案得出。</translation></message>
<message><source>Token-level results of each run.</source><translation>各次运行的词元级结果。</translation></message>
<message><source>Run</source><translation>运行</translation></message>
<message><source>Split</source><translation>划分</translation></message>
<message><source>Seed</source><translation>随机种子</translation></message>
<message><source>Reading the scores</source><translation>正在读取分数</translation></message>
<message><source>the column "%1" needs a number, with a point for decimals</source><translation>"%1" 列须为数字，并以点作小数点</translation></message>
<message><source>the columns, with commas between them, must include doc, start and end</source><translation>各列须以逗号分隔，且必须包含 doc、start 和 end</translation></message>
<message><source>two columns are called "%1"</source><translation>有两列都名为 "%1"</translation></message>
<message><source>The feature set has nothing of the chosen groups.</source><translation>该特征集不含所选分组中的任何特征。</translation></message>
<message><source>"%1" must be a name or a list of names</source><translation>"%1" 必须是名称或名称列表</translation></message>
<message><source>in "%1", "%2" is not one of %3</source><translation>在 "%1" 中，"%2" 不是 %3 之一</translation></message>
<message><source>"%1" is empty</source><translation>"%1" 为空</translation></message>
<message><source>"%1" must be from %2 to %3</source><translation>"%1" 必须在 %2 到 %3 之间</translation></message>
<message><source>in "data", each set needs a name of its own and a file</source><translation>在 "data" 中，每个数据集都需要一个不重复的名称和一个文件</translation></message>
<message><source>"learning_curve" must be a list of shares above 0 and up to 1</source><translation>"learning_curve" 必须是比例列表，各值大于 0 且不超过 1</translation></message>
<message><source>"seeds" must be a list of different whole numbers</source><translation>"seeds" 必须是由互不相同的整数组成的列表</translation></message>
<message><source>"extra_features" is one file, and "predictions" gives one for each name</source><translation>"extra_features" 是单个文件，"predictions" 则为每个名称指定一个文件</translation></message>
<message><source>"%1" is no setting of an experiment</source><translation>"%1" 不是实验的设置项</translation></message>
<message><source>"transfer" needs two sets in "data"</source><translation>"transfer" 要求 "data" 中有两个数据集</translation></message>
<message><source>the authors' protocol has a split of its own, so "folds" cannot be set</source><translation>作者的方案有自己的划分方式，因此不能设置 "folds"</translation></message>
<message><source>Finding passages</source><translation>正在查找语段</translation></message>
<message><source>a prediction needs a "start" before its "end", or a "token"</source><translation>预测须有位于 "end" 之前的 "start"，或有 "token"</translation></message>
<message><source>a score must be a number from 0 up</source><translation>分数必须是不小于 0 的数</translation></message>
<message><source>a token needs a "score" or a "prob"</source><translation>词元须有 "score" 或 "prob"</translation></message>
<message><source>the tokens do not spell the summary, from its character %1 on</source><translation>从摘要的字符 %1 起，词元拼不出摘要原文</translation></message>
<message><source>Scoring</source><translation>正在评分</translation></message>
<message><source>%1, in use</source><translation>%1，使用中</translation></message>
<message><source>Run %1: %2</source><translation>运行 %1：%2</translation></message>
<message><source>%1: this is a project, not a part. Choose another name.</source><translation>%1：这是项目，不是分片文件。请换一个名称。</translation></message>
<message><source>%1: the part is of another shard or project, or the project's documents have changed since. Merge or delete it first.</source><translation>%1：该分片文件属于其他分片或项目，或项目的文档此后已有变动。请先将其合并或删除。</translation></message>
<message><source>%1: there is no part in it. `probe --shard` writes them.</source><translation>%1：其中没有分片文件。分片文件由 `probe --shard` 写出。</translation></message>
<message><source>%1 and %2 are both shard %3.</source><translation>%1 和 %2 都是分片 %3。</translation></message>
<message><source>%1: none of its documents is in %2.</source><translation>%1：其文档均不在 %2 中。</translation></message>
<message><source>Of %1 shards, these are missing or not finished: %2. Nothing was merged.</source><translation>%1 个分片中，以下分片缺失或未完成：%2。未合并任何内容。</translation></message>
<message><source>Merging</source><translation>正在合并</translation></message>
<message><source>Documents that are still not probed, which `probe` takes up or names: %1.</source><translation>仍未探测的文档数（`probe` 会继续处理或列出它们）：%1。</translation></message>
<message><source>%1 failed:%2</source><translation>%1 失败：%2</translation></message>
<message><source>sbatch named no job.</source><translation>sbatch 未返回作业编号。</translation></message>
<message><source>Job %1 of this project is still in Slurm's queue. Wait for it, or cancel it.</source><translation>本项目的作业 %1 仍在 Slurm 队列中。请等待其完成，或将其取消。</translation></message>
<message><source>The shards ask for GPUs, but this RevProbe was built without CUDA. Set it up again with REVPROBE_CUDA=1, or ask for no GPU.</source><translation>分片申请了 GPU，但此 RevProbe 构建时未启用 CUDA。请用 REVPROBE_CUDA=1 重新安装，或不申请 GPU。</translation></message>
<message><source>The shards ask for GPUs, but the device cpu and the precision int8 use none. Leave those options out, or ask for no GPU.</source><translation>分片申请了 GPU，但设备 cpu 和精度 int8 都不使用 GPU。请去掉这些选项，或不申请 GPU。</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Distance moved</source><translation>移动距离</translation></message>
<message><source>Direction kept</source><translation>方向保持度</translation></message>
<message><source>Running the model</source><translation>正在运行模型</translation></message>
<message><source>Edit the source or the summary first.</source><translation>请先编辑源病历或摘要。</translation></message>
<message><source>Not decided</source><translation>未判定</translation></message>
<message><source>Confirmed error</source><translation>已确认的错误</translation></message>
<message><source>Dismissed</source><translation>已排除</translation></message>
<message><source>True, from elsewhere in the chart</source><translation>属实，来自病案其他部分</translation></message>
<message><source>Unsure</source><translation>不确定</translation></message>
<message><source>New</source><translation>未开始</translation></message>
<message><source>In progress</source><translation>进行中</translation></message>
<message><source>To settle</source><translation>待裁定</translation></message>
<message><source>Others signed</source><translation>他人已签核</translation></message>
<message><source>Signed off</source><translation>已签核</translation></message>
<message><source>Settled</source><translation>已裁定</translation></message>
<message><source>Fit to send</source><translation>可发送</translation></message>
<message><source>Returned to the author</source><translation>已退回作者</translation></message>
<message><source>Decision</source><translation>判定</translation></message>
<message><source>Words marked</source><translation>已标记词语</translation></message>
<message><source>Edges moved</source><translation>移动边界</translation></message>
<message><source>Comment</source><translation>备注</translation></message>
<message><source>Correction</source><translation>更正</translation></message>
<message><source>Cleared</source><translation>已清除</translation></message>
<message><source>Checklist</source><translation>核对清单</translation></message>
<message><source>Sign-off</source><translation>签核</translation></message>
<message><source>Reopened</source><translation>重新打开</translation></message>
<message><source>Checked again</source><translation>重新检查</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>Redo</source><translation>重做</translation></message>
<message><source>Severity</source><translation>严重程度</translation></message>
<message><source>Edited</source><translation>已编辑</translation></message>
<message><source>Countersigned</source><translation>已会签</translation></message>
<message><source>%1: another program is reading the project.</source><translation>%1：另一个程序正在读取该项目。</translation></message>
<message><source>%1: not a RevProbe project.</source><translation>%1：不是 RevProbe 项目。</translation></message>
<message><source>%1: the project is from a newer RevProbe (format %2; this one reads up to %3). Update RevProbe.</source><translation>%1：该项目来自较新版本的 RevProbe（格式 %2；当前版本最高支持 %3）。请更新 RevProbe。</translation></message>
<message><source>%1: the log %2 belongs to another state of this project, as when a backup has been put in its place. Nothing was changed. To open the file as it is, delete the log, and %3 if that is there.</source><translation>%1：日志 %2 属于此项目的另一个状态，例如项目曾被备份替换。未作任何更改。要按现状打开该文件，请删除该日志以及 %3（如果存在）。</translation></message>
<message><source>ICU cannot split sentences: %1</source><translation>ICU 无法分句：%1</translation></message>
<message><source>%1: pairs that are due for deletion, and stay because the project is read-only: %2.</source><translation>%1：已到删除期限、但因项目为只读而保留的文本对数：%2。</translation></message>
<message><source>Pairs that were deleted, because the project keeps them for %1 days: %2. The audit keeps their counts.</source><translation>因项目只保留 %1 天而删除的文本对数：%2。审计会保留其计数。</translation></message>
<message><source>There is nothing to draw: each letter is signed off, labelled, or covered by an earlier sample.</source><translation>没有可抽取的内容：每份出院小结都已签核、已标注或已被之前的抽样覆盖。</translation></message>
<message><source>Deleting</source><translation>正在删除</translation></message>
<message><source>A detector in the project trained on deleted text. It holds none of it, but keeps its hash and what it learned.</source><translation>项目中有检测器曾用已删除的文本训练。它不含这些文本的任何内容，但保留了其哈希值和从中学到的信息。</translation></message>
<message><source>A deleted document's source stays, because document %1 has it too.</source><translation>某个已删除文档的源病历仍会保留，因为文档 %1 也包含它。</translation></message>
<message><source>%1 Deleted text may still be in that file. RevProbe tries again whenever the project is opened.</source><translation>%1该文件可能仍含有已删除的文本。每次打开项目时，RevProbe 都会重试。</translation></message>
<message><source>Importing</source><translation>正在导入</translation></message>
<message><source>Pairs without an id that got a number in brackets, because their usual id was taken: %1.</source><translation>没有 ID、且因默认 ID 已被占用而加上括号编号的文本对数：%1。</translation></message>
<message><source>Pairs with an alert, such as a missing note or another patient's: %1.</source><translation>有警告（如缺少病历或病历属于其他患者）的文本对数：%1。</translation></message>
<message><source>The pair cannot be added: %1.</source><translation>无法添加该文本对：%1。</translation></message>
<message><source>%1: nothing is probed yet. Probe the project first.</source><translation>%1：尚未探测任何内容。请先探测项目。</translation></message>
<message><source>%1: the pairs were probed for other features. Probe again with the feature set %2.</source><translation>%1：文本对探测的是其他特征。请用特征集 %2 重新探测。</translation></message>
<message><source>brat's files need a folder. Name one with -o.</source><translation>brat 文件需要一个文件夹。请用 -o 指定。</translation></message>
<message><source>Unknown export format "%1".</source><translation>未知的导出格式 "%1"。</translation></message>
<message><source>Scores and their tokens are from an earlier run than the last, which features are exported from.</source><translation>分数及其词元来自较早的一次运行，而特征是从最近一次运行导出的。</translation></message>
<message><source>%1: this is one of the inputs, and will not be overwritten. Choose another name.</source><translation>%1：这是输入文件之一，不会被覆盖。请换一个名称。</translation></message>
<message><source>%1: this is a project or another database, and will not be overwritten. Choose another name.</source><translation>%1：这是项目或其他数据库，不会被覆盖。请换一个名称。</translation></message>
<message><source>%1: cannot write the file: its folder does not exist.</source><translation>%1：无法写入文件：其文件夹不存在。</translation></message>
<message><source>Documents that have no rows: %1. They are in left_out.</source><translation>没有数据行的文档数：%1。它们列在 left_out 中。</translation></message>
<message><source>%1: no hidden states were kept. Run `probe --keep-states always` first.</source><translation>%1：未保留隐藏状态。请先运行 `probe --keep-states always`。</translation></message>
<message><source>Signed-off documents that are left out because a span that is unsure or disputed would read as clean: %1.</source><translation>因不确定或有争议的片段会被当作无误而未纳入的已签核文档数：%1。</translation></message>
<message><source>Summaries that still have a confirmed error: %1. See "errors_left".</source><translation>仍含有已确认错误的摘要数：%1。参见 "errors_left"。</translation></message>
<message><source>Summaries that were returned to their author: %1. See "review_outcome".</source><translation>已退回作者的摘要数：%1。参见 "review_outcome"。</translation></message>
<message><source>Summaries that are not signed off, or not settled: %1. See "review_status".</source><translation>未签核或未裁定的摘要数：%1。参见 "review_status"。</translation></message>
<message><source>Documents that have no tokens because they are not probed: %1.</source><translation>因尚未探测而没有词元的文档数：%1。</translation></message>
<message><source>Document %1 cannot be written as BioC: %2.</source><translation>文档 %1 无法写为 BioC 格式：%2。</translation></message>
<message><source>%1: brat's files go into a new or empty folder.</source><translation>%1：brat 文件须放入新建的或空的文件夹。</translation></message>
<message><source>The masked protocol puts %1 in place of each of %2 tokens in turn, and asks “%3”, with and without the source. That will take about %4. What is finished is kept, so you can stop and go on later.</source><translation>遮盖协议会依次用 %1 替换 %2 个词元中的每一个，并分别在有和没有源文本时提问“%3”。大约需要 %4。已完成的部分会保留，因此可以停止并稍后继续。</translation></message>
<message><source>The project's detector is for the model %1. Its scores stay as they are until you train or load one for this model.</source><translation>项目的检测器适用于模型 %1。在您为当前模型训练或加载检测器之前，其分数保持不变。</translation></message>
<message><source>Checking</source><translation>正在检查</translation></message>
<message><source>Document %1: the source is longer than the model's context, and was read in %2 windows.</source><translation>文档 %1：源病历长度超过模型的上下文，已分 %2 个窗口读取。</translation></message>
<message><source>Document %1 was not checked: %2.</source><translation>文档 %1 未检查：%2。</translation></message>
<message><source>The model %1 is not on this machine.</source><translation>本机上没有模型 %1。</translation></message>
<message><source>Pairs that are probed again, because their hidden states were not kept: %1.</source><translation>因未保留隐藏状态而重新探测的文本对数：%1。</translation></message>
<message><source>Pairs that have no scores until they are probed again: %1. %2</source><translation>须重新探测后才有分数的文本对数：%1。%2</translation></message>
<message><source>The reviewed pairs could not be probed again. %1</source><translation>无法重新探测已审核的文本对。%1</translation></message>
<message><source>%1: the note has it, and the letter leaves it out.</source><translation>%1：病历中有，而出院小结遗漏了。</translation></message>
<message><source>%1: this is the project itself. Choose another reviewer's copy of it.</source><translation>%1：这就是当前项目本身。请选择其他审核人的副本。</translation></message>
<message><source>%1: reviewed documents that are left out, because this project lacks them or has other text: %2. Import them, and merge again.</source><translation>%1：因本项目中没有这些文档或文本不同而未纳入的已审核文档数：%2。请导入这些文档后重新合并。</translation></message>
<message><source>%1: documents that are left out, because they were reviewed differently in the two files under the same name: %2. Each reviewer needs a name of their own.</source><translation>%1：因两个文件中同一姓名下的审核内容不同而未纳入的文档数：%2。每位审核人都须使用各自不同的姓名。</translation></message>
<message><source>Corrected versions that are kept but did not become current, because the document was reviewed here too: %1.</source><translation>因文档在此处也经过审核，已保留但未成为当前版本的更正版本数：%1。</translation></message>
<message><source>Reading the reviews</source><translation>正在读取审核记录</translation></message>
<message><source>No detector</source><translation>无检测器</translation></message>
<message><source>Model %1 (revision %2), %3 detector %4, threshold %5</source><translation>模型 %1（修订版 %2），%3 检测器 %4，阈值 %5</translation></message>
<message><source>Documents whose source or summary the detector trained on, so that their scores flatter it: %1.</source><translation>因检测器曾用其源病历或摘要训练，分数会高估检测器表现的文档数：%1。</translation></message>
<message><source>This RevProbe has a newer built-in detector than the project. `score --upgrade` takes it, and probes the pairs again if it must. All decisions stay.</source><translation>此版本 RevProbe 的内置检测器比项目中的更新。`score --upgrade` 会改用它，并在必要时重新探测文本对。所有决定都会保留。</translation></message>
<message><source>A newer built-in detector has taken the place of the project's. Reviewers' decisions stay.</source><translation>较新的内置检测器已取代项目原有的检测器。审核人的判定保持不变。</translation></message>
<message><source>%1: nothing is probed yet. This detector needs the model %2 (revision %3).</source><translation>%1：尚未探测任何内容。此检测器需要模型 %2（修订版 %3）。</translation></message>
<message><source>%1: learning needs at least %2 unsupported spans, in signed-off summaries of %3 different notes. There are %4, in %5. Review more documents first.</source><translation>%1：学习至少需要 %2 个无依据片段，且须来自 %3 份不同病历的已签核摘要。目前有 %4 个，来自 %5 份病历。请先审核更多文档。</translation></message>
<message><source>Reading features</source><translation>正在读取特征</translation></message>
<message><source>Documents that are left out because the detector trained on their source or summary: %1.</source><translation>因检测器曾用其源病历或摘要训练而未纳入的文档数：%1。</translation></message>
<message><source>Labelled documents that are left out because they are not probed: %1.</source><translation>因尚未探测而未纳入的已标注文档数：%1。</translation></message>
<message><source>%1: no probed document is both labelled and new to the detector.</source><translation>%1：已探测的文档中，没有既已标注、又是检测器未见过的文档。</translation></message>
<message><source>%1: no document is signed off, so there is nothing to learn from.</source><translation>%1：没有已签核的文档，因此没有可供学习的内容。</translation></message>
<message><source>The built-in detector stays: too few of the labelled errors are new to it to learn from. To train from nothing, name a feature set.</source><translation>保留内置检测器：可供学习的新标注错误太少。如需从头训练，请指定特征集。</translation></message>
<message><source>On your held-out pairs, AUPRC rose from %1 with the built-in detector to %2.</source><translation>在您的留出文本对上，AUPRC 从内置检测器的 %1 升至 %2。</translation></message>
<message><source>The built-in detector stays. On your held-out pairs its AUPRC is %1, and learning from your labels gave %2.</source><translation>保留内置检测器。在您的留出文本对上，其 AUPRC 为 %1，而从您的标注学习得到 %2。</translation></message>
<message><source>Your pairs hold too few labelled errors to stand alone, so the thresholds and the out-of-fold results are mostly those of the fictional corpus.</source><translation>您的文本对中已标注的错误太少，不足以单独使用，因此阈值和折外结果主要来自虚构语料库。</translation></message>
<message><source>%1: the project has no vocabulary named "%2".</source><translation>%1：项目中没有名为“%2”的术语表。</translation></message>
<message><source>This detector has no probes, so its SHAP values are exact.</source><translation>此检测器没有探针，因此其 SHAP 值是精确的。</translation></message>
<message><source>Explaining</source><translation>正在生成解释</translation></message>
<message><source>%1: no summary has a flag.</source><translation>%1：没有任何摘要含有疑点。</translation></message>
<message><source>All letters</source><translation>全部出院小结</translation></message>
<message><source>(not given)</source><translation>（未注明）</translation></message>
<message><source>No letter has the key "%1". Their keys are: %2.</source><translation>没有出院小结带有分组键 "%1"。现有的分组键：%2。</translation></message>
<message><source>No letter has "%1" as its %2.</source><translation>没有出院小结的 %2 为 "%1"。</translation></message>
<message><source>Not graded</source><translation>未分级</translation></message>
<message><source>Unknown baseline "%1".</source><translation>未知的基线 "%1"。</translation></message>
<message><source>%1: a stored vocabulary is damaged; remove it and add it again</source><translation>%1：某个已存术语表已损坏；请移除后重新添加</translation></message>
<message><source>Only an XGBoost detector can be given further trees.</source><translation>只有 XGBoost 检测器可以追加树。</translation></message>
<message><source>The classifier is not trained.</source><translation>分类器尚未训练。</translation></message>
<message><source>The classifier takes %1 features, not %2.</source><translation>分类器需要 %1 个特征，而不是 %2 个。</translation></message>
<message><source>Only XGBoost's trees can be exported, and this detector has %1.</source><translation>只能导出 XGBoost 的树，而此检测器使用的是 %1。</translation></message>
<message><source>documents that were entered in error, and are left out: %1</source><translation>因误录而略去的文档：%1</translation></message>
<message><source>a document cannot be read: %1</source><translation>有文档无法读取：%1</translation></message>
<message><source>no Composition or DocumentReference has a hospital course and discharge instructions</source><translation>没有任何 Composition 或 DocumentReference 同时包含住院经过和出院指导</translation></message>
<message><source>documents without the two sections, which were passed over: %1</source><translation>因未同时包含这两个部分而跳过的文档数：%1</translation></message>
<message><source>the parts of a tree do not fit each other</source><translation>某棵树的各部分互不匹配</translation></message>
<message><source>Cannot check.</source><translation>无法检查。</translation></message>
<message><source>The detector has not checked this summary.</source><translation>检测器尚未检查此摘要。</translation></message>
<message><source>The note is too long for the model, which read it in %1 parts. Flags are less sure.</source><translation>病历对模型而言过长，已分 %1 段读取。疑点的可靠性较低。</translation></message>
<message><source>%1: the weights lack the tensor "%2".</source><translation>%1：权重中缺少张量 "%2"。</translation></message>
<message><source>%1: the tensor "%2" has the shape %3, but config.json implies %4.</source><translation>%1：张量 "%2" 的形状为 %3，但按 config.json 应为 %4。</translation></message>
<message><source>the record does not end within the limit of %1 MB</source><translation>记录在 %1 MB 的上限内未结束</translation></message>
<message><source>the text is not valid UTF-8; save the file as UTF-8</source><translation>文本不是有效的 UTF-8；请将文件另存为 UTF-8</translation></message>
<message><source>Reading %1</source><translation>正在读取 %1</translation></message>
<message><source>the summary is empty</source><translation>摘要为空</translation></message>
<message><source>a different record has the same id: %1</source><translation>另一条不同的记录具有相同的 ID：%1</translation></message>
<message><source>a different record on line %1 has the same id</source><translation>第 %1 行有一条不同的记录具有相同的 ID</translation></message>
<message><source>more than %1 records are bad; those above are the first</source><translation>有问题的记录超过 %1 条；以上只是最前面的部分</translation></message>
<message><source>%1, line %2, record %3: %4</source><translation>%1，第 %2 行，记录 %3：%4</translation></message>
<message><source>%1 Further such pairs: %2.</source><translation>%1 其他此类配对：%2。</translation></message>
<message><source>%1: documents without a label, which count as read and clean: %2.</source><translation>%1：没有标注、视为已阅读且无错误的文档：%2。</translation></message>
<message><source>%1: documents without a label, which count as unread: %2. If they were read and are clean, say so with --empty-labels clean.</source><translation>%1：没有标注、视为未阅读的文档：%2。如果已阅读且无错误，请使用 --empty-labels clean。</translation></message>
<message><source>%1: the file holds no pair of a source and a summary</source><translation>%1：文件中没有由源病历和摘要组成的文本对</translation></message>
<message><source>%1, line %2: %3</source><translation>%1，第 %2 行：%3</translation></message>
<message><source>%1: the project is damaged. Restore it from a backup.</source><translation>%1：项目已损坏。请从备份恢复。</translation></message>
<message><source>%1: another task or program keeps the project locked. Try again when it has finished.</source><translation>%1：项目被另一个任务或程序锁定。请待其结束后重试。</translation></message>
<message><source>%1: the disk is full. What was saved before is intact.</source><translation>%1：磁盘已满。此前保存的内容完好无损。</translation></message>
<message><source>%1: cannot read or write the project: %2. What was saved before is intact.</source><translation>%1：无法读写项目：%2。此前保存的内容完好无损。</translation></message>
<message><source>the disk is full or failing</source><translation>磁盘已满或出现故障</translation></message>
<message><source>%1: cannot open the project for writing. Check that its folder exists, and that you may write to both.</source><translation>%1：无法以写入方式打开项目。请确认其文件夹存在，且您对项目和文件夹都有写入权限。</translation></message>
<message><source>reading it takes longer than the limit of %1 seconds</source><translation>读取时间超过 %1 秒的上限</translation></message>
<message><source>Loading the model</source><translation>正在加载模型</translation></message>
<message><source>%1: the document has been deleted.</source><translation>%1：该文档已被删除。</translation></message>
<message><source>The detector was trained on the model %1 (revision %2), but the pairs were last probed with %3 (revision %4). Probe with the detector's model, or train a new detector.</source><translation>检测器是基于模型 %1（修订版 %2）训练的，但文本对最近一次是用 %3（修订版 %4）探测的。请用检测器对应的模型探测，或训练新的检测器。</translation></message>
<message><source>The detector was trained on version %1 of the features, but the pairs have version %2. Probe and train again.</source><translation>检测器是基于第 %1 版特征训练的，但文本对的特征是第 %2 版。请重新探测并训练。</translation></message>
<message><source>The detector was trained at precision %1 and the pairs were probed at %2; scores may shift a little.</source><translation>检测器是以 %1 精度训练的，而文本对是以 %2 精度探测的；分数可能略有偏差。</translation></message>
<message><source>The detector was trained on version %1 of the "%2" features, and this RevProbe has version %3; scores may shift.</source><translation>检测器是用第 %1 版 "%2" 特征训练的，而此 RevProbe 使用第 %3 版；分数可能有偏差。</translation></message>
<message><source>The detector was trained with another medical lexicon; scores may shift a little.</source><translation>检测器是用另一部医学词典训练的；分数可能略有偏差。</translation></message>
<message><source>The two runs tested no pair in common, so they cannot be compared.</source><translation>这两次运行没有共同测试的文本对，因此无法比较。</translation></message>
<message><source>it is not the %1 file that its name says, or a damaged one</source><translation>它不是文件名所示的 %1 文件，或已损坏</translation></message>
<message><source>it is an Office file of another kind than Word's. Save it as PDF</source><translation>这是 Word 以外的 Office 文件。请另存为 PDF</translation></message>
<message><source>the HL7 file is not one document: it has several messages, or cancels one</source><translation>该 HL7 文件不是单份文档：它有多条消息，或是取消消息</translation></message>
<message><source>the XML is not a C-CDA document, or a damaged one</source><translation>该 XML 不是 C-CDA 文档，或已损坏</translation></message>
<message><source>it encloses more than %1 documents, or one of more than %2 MB</source><translation>其中内嵌的文档超过 %1 份，或有一份超过 %2 MB</translation></message>
<message><source>Loading the encoder</source><translation>正在加载编码器</translation></message>
<message><source>%1: the model's weights have changed since the pairs were probed. Probe them again.</source><translation>%1：探测文本对之后，模型权重已发生变化。请重新探测。</translation></message>
<message><source>The model does not fit in memory: %1 of its %2 layers are read from disk for every batch.</source><translation>内存容纳不下该模型：每个批次都要从磁盘读取其 %2 层中的 %1 层。</translation></message>
<message><source>%1 is not a copy of %2 at revision %3. Copy the folder that `fetch --list` prints.</source><translation>%1 不是 %2 修订版 %3 的副本。请复制 `fetch --list` 输出的文件夹。</translation></message>
<message><source>The pair cannot be checked: %1.</source><translation>无法检查此文本对：%1。</translation></message>
<message><source>%1: run %2 is damaged.</source><translation>%1：运行 %2 已损坏。</translation></message>
<message><source>Summaries that are left out, because their two models' states were saved otherwise than the rest's: %1.</source><translation>因两个模型的状态保存方式与其余摘要不同而略去的摘要数：%1。</translation></message>
<message><source>Exporting</source><translation>正在导出</translation></message>
<message><source>a quotation mark is not closed, or the row is too long</source><translation>有引号未闭合，或该行过长</translation></message>
<message><source>it has %1 cells, and the header %2</source><translation>该行有 %1 个单元格，而表头有 %2 个</translation></message>
<message><source>%1, row %2: %3.</source><translation>%1，第 %2 行：%3。</translation></message>
<message><source>%1: it has no column of features.</source><translation>%1：其中没有特征列。</translation></message>
<message><source>%1 has no row for the pair %2.</source><translation>%1 中没有文本对 %2 的行。</translation></message>
<message><source>%1, row %2: %3</source><translation>%1，第 %2 行：%3</translation></message>
<message><source>The span %1 to %2 is not within the summary.</source><translation>片段 %1 至 %2 不在摘要范围内。</translation></message>
<message><source>The probes' columns are left out: they need a detector that was trained on %1.</source><translation>未纳入探针的各列：它们需要用 %1 训练的检测器。</translation></message>
<message><source>The feature "%1" was not measured.</source><translation>未测量特征 "%1"。</translation></message>
<message><source>Training</source><translation>正在训练</translation></message>
<message><source>Training needs supported tokens too, but in these summaries every token is labelled.</source><translation>训练还需要有依据的词元，但这些摘要中的每个词元都已被标注。</translation></message>
<message><source>%1 files have this name, and they are not one source and one summary</source><translation>有 %1 个文件使用此名称，但它们并非恰好是一份源病历和一份摘要</translation></message>
<message><source>no file of the same name holds its source</source><translation>没有包含其源病历的同名文件</translation></message>
<message><source>no file of the same name holds its summary</source><translation>没有包含其摘要的同名文件</translation></message>
<message><source>none of its notes can be read: %1</source><translation>其病历均无法读取：%1</translation></message>
<message><source>only the paper's feature sets can be masked</source><translation>只有论文的特征集可以使用遮盖协议</translation></message>
<message><source>it is nested too deeply for an experiment</source><translation>嵌套过深，不符合实验的格式</translation></message>
<message><source>an experiment is one JSON object</source><translation>一个实验应是一个 JSON 对象</translation></message>
<message><source>%1, line %2: not valid JSON.</source><translation>%1，第 %2 行：不是有效的 JSON。</translation></message>
<message><source>%1: a number is out of range.</source><translation>%1：某个数值超出范围。</translation></message>
<message><source>The detector does not fit the model's hidden states: it expects %1 values, and they have %2.</source><translation>检测器与模型的隐藏状态不匹配：检测器需要 %1 个值，而隐藏状态有 %2 个。</translation></message>
<message><source>a probe's weights do not fit its inputs</source><translation>某个探针的权重与其输入不匹配</translation></message>
<message><source>What was kept of a summary's hidden states is damaged. Probe it again.</source><translation>某份摘要所保留的隐藏状态已损坏。请重新探测。</translation></message>
<message><source>the HL7 message is cut short</source><translation>HL7 消息不完整</translation></message>
<message><source>the text of an OBX segment has a "|" that is not escaped</source><translation>OBX 段的文本中有未转义的 "|"</translation></message>
<message><source>Summary: %1</source><translation>摘要：%1</translation></message>
<message><source>Note: %1</source><translation>病历：%1</translation></message>
<message><source>%1, line %2: the project has a pair with this id already, with other text, labels or metadata. Nothing was imported.</source><translation>%1，第 %2 行：项目中已有使用此 ID 的文本对，但其文本、标注或元数据不同。未导入任何内容。</translation></message>
<message><source>%1, line %2: the id is also that of a different pair, in %3, line %4.</source><translation>%1，第 %2 行：该 ID 与 %3 第 %4 行的另一个不同文本对重复。</translation></message>
<message><source>the key "%1" is there twice, in different spellings</source><translation>键 "%1" 以不同的拼写出现了两次</translation></message>
<message><source>"%1" must be a string</source><translation>"%1" 必须是字符串</translation></message>
<message><source>"%1" must be a string or a whole number</source><translation>"%1" 必须是字符串或整数</translation></message>
<message><source>"%1" must be a whole number</source><translation>"%1" 必须是整数</translation></message>
<message><source>"%1" must be true or false</source><translation>"%1" 必须是 true 或 false</translation></message>
<message><source>Training on all %1 labelled documents would take more than the %2 of memory that there is, so %3 of them are used, chosen at random by source.</source><translation>用全部 %1 个已标注文档训练所需的内存将超过现有的 %2，因此只使用其中按源病历随机选取的 %3 个。</translation></message>
<message><source>Labelled documents that are left out because they have no source or are not in English: %1.</source><translation>因没有源病历或不是英文而未纳入的已标注文档数：%1。</translation></message>
<message><source>Labelled documents that are left out because they are not probed, or their hidden states were not kept: %1. Probing again adds them.</source><translation>因尚未探测或未保留隐藏状态而未纳入的已标注文档数：%1。重新探测即可纳入。</translation></message>
<message><source>Every labelled pair is in the file's test split, so that split is ignored.</source><translation>所有已标注的文本对都属于文件的测试集，因此忽略该划分。</translation></message>
<message><source>the trees are not for two classes</source><translation>这些树不是用于二分类的</translation></message>
<message><source>%1: this is an archive or a workbook; unpack it, or save it as tab-separated text</source><translation>%1：这是压缩包或工作簿；请解压，或另存为制表符分隔的文本</translation></message>
<message><source>a line may have at most %1 MB</source><translation>单行内容不得超过 %1 MB</translation></message>
<message><source>Some pairs were only checked, and lack the paper's features. Probe again with the feature set grounded.</source><translation>部分文本对仅经过检查，缺少论文中的特征。请用特征集 grounded 重新探测。</translation></message>
<message><source>Labels: as they were then; how many were reviews is not recorded.</source><translation>标注：以当时为准；未记录其中有多少来自审核。</translation></message>
<message><source>Labels: %1 pairs as reviewed, %2 as imported or edited.</source><translation>标注：%1 个文本对来自审核，%2 个来自导入或编辑。</translation></message>
<message><source>%1, on disk</source><translation>%1，已下载</translation></message>
<message><source>%1, gated</source><translation>%1，受限</translation></message>
<message><source>%1 in %2</source><translation>%1（%2）</translation></message>
<message><source>Yes, on the GPU</source><translation>可以，使用 GPU</translation></message>
<message><source>Yes, across GPUs</source><translation>可以，使用多个 GPU</translation></message>
<message><source>Yes, on the CPU</source><translation>可以，使用 CPU</translation></message>
<message><source>Slowly, from disk</source><translation>较慢，从磁盘读取</translation></message>
<message><source>No</source><translation>不可以</translation></message>
<message><source>No pair of the data set "%1" could be probed.</source><translation>数据集“%1”中的文本对均无法探测。</translation></message>
<message><source>the model's context has no room for the source</source><translation>模型的上下文没有空间容纳源病历</translation></message>
<message><source>%1 (control)</source><translation>%1（对照）</translation></message>
<message><source>%1, or %2</source><translation>%1，或%2</translation></message>
<message><source>Features: %1.</source><translation>特征：%1。</translation></message>
<message><source>Split: %1; seed %2.</source><translation>划分：%1；随机种子 %2。</translation></message>
<message><source>%1: no such part.</source><translation>%1：没有此分片文件。</translation></message>
<message><source>%1: this is a project, not a part that `probe --shard` wrote.</source><translation>%1：这是项目，不是 `probe --shard` 写出的分片文件。</translation></message>
<message><source>%1 and %2 do not belong together: they divide other documents, or into another number of shards.</source><translation>%1 和 %2 不属于同一批：它们划分的文档不同，或分片数不同。</translation></message>
<message><source>%1 was probed with %2, but %3 with %4.</source><translation>%1 探测时使用的是%2，而 %3 使用的是%4。</translation></message>
<message><source>the model revision %1 at %2, for the features %3 of version %4</source><translation>模型修订版 %1（精度 %2，第 %4 版的 %3 特征）</translation></message>
<message><source>it is not a Word document, or a damaged one</source><translation>不是 Word 文档，或文档已损坏</translation></message>
<message><source>a line needs an "id", and a list of "spans" or "tokens"</source><translation>每行须有 "id"，以及 "spans" 或 "tokens" 列表</translation></message>
<message><source>an earlier line has this id</source><translation>前面已有一行使用此 ID</translation></message>
<message><source>%1, line %2: %3.</source><translation>%1，第 %2 行：%3。</translation></message>
<message><source>a value is of the wrong kind</source><translation>某个值的类型有误</translation></message>
<message><source>%1 has no line for the pair %2. Give one without findings an empty list.</source><translation>%1 中没有文本对 %2 的行。对未发现问题的文本对，请给出空列表。</translation></message>
<message><source>the summary does not have that text from %1 to %2</source><translation>摘要中 %1 至 %2 处不是该文本</translation></message>
<message><source>Probing the built-in corpus</source><translation>正在探测内置语料库</translation></message>
<message><source>%1, about %2 left</source><translation>%1，剩余约 %2</translation></message>
<message><source>%1: this is a folder, not a project file.</source><translation>%1：这是文件夹，不是项目文件。</translation></message>
<message><source>%1: no such project. Importing pairs creates one.</source><translation>%1：没有此项目。导入文本对即可创建项目。</translation></message>
<message><source>it asks to run "%1", which plain weights never do</source><translation>它要求执行 "%1"，而单纯的权重绝不会如此</translation></message>
<message><source>its pickle has the instruction %1, which plain weights never do</source><translation>其 pickle 含有指令 %1，而单纯的权重绝不会如此</translation></message>
<message><source>Document %1 is not scored. Probe and score the project first.</source><translation>文档 %1 尚未评分。请先对项目进行探测和评分。</translation></message>
<message><source>The corrections leave no words to check.</source><translation>更正后没有剩下可检查的词。</translation></message>
<message><source>%1: there is no run %2.</source><translation>%1：没有运行 %2。</translation></message>
<message><source>Findings of high severity that are open or unsure: %1.</source><translation>未判定或不确定的高严重程度问题数：%1。</translation></message>
<message><source>Confirmed errors that are still in the text: %1.</source><translation>仍留在文本中的已确认错误数：%1。</translation></message>
<message><source>Only a letter that a colleague has found fit to send can be countersigned.</source><translation>只有同事已判定为可发送的出院小结才能会签。</translation></message>
<message><source>It was signed off from this account. A countersignature needs another one.</source><translation>该出院小结由此账户签核。会签需使用其他账户。</translation></message>
<message><source>These words are part of another correction. Change that one, or clear it first.</source><translation>这些词属于另一处更正。请修改那处更正，或先将其清除。</translation></message>
<message><source>This is an earlier version, which is kept as it was. Choose the newest one to make changes.</source><translation>这是较早的版本，按原样保留。如需修改，请选择最新版本。</translation></message>
<message><source>A decision needs the reviewer's name.</source><translation>作出判定需要填写审核人姓名。</translation></message>
<message><source>The letter is not fit to send. %1</source><translation>该出院小结尚不能发送。%1</translation></message>
<message><source>There is nothing new to check. Type a correction first.</source><translation>没有新内容可检查。请先输入更正。</translation></message>
<message><source>The text cannot be kept: %1.</source><translation>无法保留该文本：%1。</translation></message>
<message><source>Reviews that the update would retire, with their corrections, because their text changes: %1 (signed off: %2). They count again if that text comes back. Nothing was imported.</source><translation>因文本改变，此次更新将停用的审核记录（连同其更正）数：%1（已签核：%2）。若恢复原文本，它们将重新生效。未导入任何内容。</translation></message>
<message><source>the RTF is cut short or damaged</source><translation>RTF 不完整或已损坏</translation></message>
<message><source>Word matching</source><translation>词语匹配</translation></message>
<message><source>without %1</source><translation>不含 %1</translation></message>
<message><source>trained on %1</source><translation>在 %1 上训练</translation></message>
<message><source>%1 of the sources</source><translation>%1 的源病历</translation></message>
<message><source>%1 folds by source</source><translation>按源病历分 %1 折</translation></message>
<message><source>the authors' protocol, which is optimistic</source><translation>作者的方案（偏乐观）</translation></message>
<message><source>another data set</source><translation>另一数据集</translation></message>
<message><source>the file's own test split</source><translation>文件自带的测试集</translation></message>
<message><source>a fifth of the sources</source><translation>五分之一的源病历</translation></message>
<message><source>tuned</source><translation>已调参</translation></message>
<message><source>seed %1</source><translation>随机种子 %1</translation></message>
<message><source>%1: the project has no detector. Score it, with the built-in one or a detector file, or train one on labelled pairs.</source><translation>%1：项目没有检测器。请用内置检测器或检测器文件评分，或用已标注的文本对训练一个。</translation></message>
<message><source>from a file</source><translation>来自文件</translation></message>
<message><source>trained here</source><translation>在此训练</translation></message>
<message><source>built in</source><translation>内置</translation></message>
<message><source>Detector %1 (%2): %3, %4</source><translation>检测器 %1（%2）：%3，%4</translation></message>
<message><source>The detector has no threshold "%1". Give a number, or train it again.</source><translation>检测器没有阈值 "%1"。请指定一个数值，或重新训练。</translation></message>
<message><source>an object has the same key twice</source><translation>某个对象中同一个键出现了两次</translation></message>
<message><source>an object has more than the limit of %1 keys</source><translation>某个对象的键数超过了 %1 个的上限</translation></message>
<message><source>the JSON is nested more than %1 levels deep</source><translation>JSON 嵌套超过 %1 层</translation></message>
<message><source>the record has more than the limit of %1 values</source><translation>记录中值的数量超过了 %1 个的上限</translation></message>
<message><source>%1 to %2</source><translation>%1 至 %2</translation></message>
<message><source>too few sources for an interval</source><translation>源病历太少，无法给出区间</translation></message>
<message><source>no header names a source and a summary, such as "BHC" and "Summary". Rename the columns, or choose them with --source-column and --summary-column</source><translation>没有表头指明源病历列和摘要列（如 "BHC" 和 "Summary"）。请重命名这些列，或用 --source-column 和 --summary-column 指定</translation></message>
<message><source>no header has a source, a summary and %1</source><translation>没有表头同时包含源病历、摘要和 %1</translation></message>
<message><source>%1. The headers are %2</source><translation>%1。表头为 %2</translation></message>
<message><source>MIMIC discharge notes</source><translation>MIMIC 出院记录</translation></message>
<message><source>the row has more cells than the header. A text with the separator in it needs quotation marks</source><translation>该行的单元格比表头多。含有分隔符的文本需要加引号</translation></message>
<message><source>a quote is not closed</source><translation>某个引号未闭合</translation></message>
<message><source>the row has more cells than the header; put a cell that holds the separator in quotes</source><translation>该行的单元格比表头多；请给含有分隔符的单元格加上引号</translation></message>
<message><source>the second column is not a type, such as drug, disease or procedure; add a header that names the columns "term", "type" and "id"</source><translation>第二列不是类型（如 drug、disease 或 procedure）；请添加表头，将各列命名为 "term"、"type" 和 "id"</translation></message>
<message><source>the type "%1" is unknown; such terms get no type</source><translation>类型 "%1" 未知；此类术语将没有类型</translation></message>
<message><source>%1: parents left out because no row has that id or term: %2</source><translation>%1：因没有任何行含有该 ID 或术语而略去的上位概念：%2</translation></message>
<message><source>%1 has no record whose text is exactly the summary of the pair %2.</source><translation>%1 中没有文本与文本对 %2 的摘要完全一致的记录。</translation></message>
<message><source>its text is longer than the limit of %1 MB</source><translation>其文本超过 %1 MB 的上限</translation></message>
<message><source>its tables are nested more than %1 levels deep</source><translation>其表格嵌套超过 %1 层</translation></message>
<message><source>%1: cannot read the file to its end.</source><translation>%1：无法完整读取文件。</translation></message>
<message><source>%1: the gzipped file is cut short or damaged.</source><translation>%1：gzip 文件不完整或已损坏。</translation></message>
<message><source>%1: the text is not UTF-8, and was read as Windows-1252.</source><translation>%1：文本不是 UTF-8 编码，已按 Windows-1252 读取。</translation></message>
<message><source>The text is not valid UTF-8 at byte %1.</source><translation>文本在第 %1 字节处不是有效的 UTF-8。</translation></message>
<message><source>tokenizer.json lacks the token %1.</source><translation>tokenizer.json 缺少词元 %1。</translation></message>
<message><source>%1: training needs the labelled pairs' hidden states, and the project has none. Probe it again.</source><translation>%1：训练需要已标注文本对的隐藏状态，但项目中没有。请重新探测。</translation></message>
<message><source>%1: no probed document is labelled. Import pairs that have a "labels" key, and probe them.</source><translation>%1：已探测的文档均未标注。请导入带有 "labels" 键的文本对并进行探测。</translation></message>
<message><source>Documents of the test split, which training leaves out: %1.</source><translation>属于测试集、不参与训练的文档数：%1。</translation></message>
<message><source>%1: terms left out as common words, numbers or descriptions: %2</source><translation>%1：因属于常用词、数字或描述而未纳入的术语数：%2</translation></message>
<message><source>%1: there is no usable term in it</source><translation>%1：其中没有可用的术语</translation></message>
<message><source>there is no such sheet, only %1</source><translation>没有此工作表，只有 %1</translation></message>
<message><source>several sheets hold pairs. Choose one of %1 with --sheet</source><translation>多个工作表含有文本对。请用 --sheet 从 %1 中选择一个</translation></message>
<message><source>it is not an .xlsx workbook or a Word document, or a damaged one. Unpack any other archive, and import the folder</source><translation>它不是 .xlsx 工作簿或 Word 文档，或已损坏。其他压缩包请解压后导入文件夹</translation></message>
<message><source>the sheet holds more than the limit of %1 MB. Save so large a table as CSV</source><translation>工作表内容超过了 %1 MB 的上限。这么大的表格请另存为 CSV</translation></message>
<message><source>the cell %1 holds an error, such as #N/A</source><translation>单元格 %1 含有 #N/A 之类的错误</translation></message>
<message><source>the cell %1 holds a formula without its value. Open the workbook and save it again</source><translation>单元格 %1 含有没有值的公式。请打开工作簿并重新保存</translation></message>
<message><source>it is larger than the limit of %1 MB for such a file</source><translation>它超过了此类文件 %1 MB 的上限</translation></message>
<message><source>the file is cut short or damaged</source><translation>文件不完整或已损坏</translation></message>
<message><source>it unpacks to more than the limit of %1 MB. Save so large a table as CSV</source><translation>解压后超过了 %1 MB 的上限。这么大的表格请另存为 CSV</translation></message>
<message><source>the file is damaged, or has a password</source><translation>文件已损坏或设有密码</translation></message>
<message><source>from home</source><translation>院前用药</translation></message>
<message><source>changed</source><translation>调整</translation></message>
<message><source>started</source><translation>开始用药</translation></message>
<message><source>resumed</source><translation>恢复用药</translation></message>
<message><source>to take</source><translation>应使用</translation></message>
<message><source>held</source><translation>暂停</translation></message>
<message><source>stopped</source><translation>停用</translation></message>
<message><source>in hospital only</source><translation>仅住院期间</translation></message>
<message><source>not to take</source><translation>不应使用</translation></message>
<message><source>Letter: “%1”. Note: “%2”.</source><translation>出院小结：“%1”。病历：“%2”。</translation></message>
<message><source>Letter: “%1”. The note does not name this medicine.</source><translation>出院小结：“%1”。病历未提及此药物。</translation></message>
<message><source>%1, line %2: the heading, or the name before the colon, is unknown</source><translation>%1，第 %2 行：标题或冒号前的名称未知</translation></message>
<message><source>%1, line %2: this ingredient has a line already</source><translation>%1，第 %2 行：此成分已有对应的行</translation></message>
<message><source>%1, line %2: a part of this combination has no line of its own</source><translation>%1，第 %2 行：此复方的某个成分没有单独的行</translation></message>
<message><source>%1, line %2: no medicine is of this class</source><translation>%1，第 %2 行：没有药物属于此类别</translation></message>
<message><source>its text is not in the bundle, and no address is followed</source><translation>其文本不在 Bundle 中，且不会访问任何地址</translation></message>
<message><source>it has no attachment</source><translation>它没有附件</translation></message>
<message><source>%1 arrived damaged: its checksum is not the one that the hub gave. It was discarded; try again.</source><translation>下载的 %1 已损坏：其校验和与 Hub 提供的不一致。已将其丢弃；请重试。</translation></message>
<message><source>Waiting for another program to download %1</source><translation>正在等待另一个程序下载 %1</translation></message>
<message><source>Downloading the model</source><translation>正在下载模型</translation></message>
<message><source>%1 is %2, which is too large for an index. Choose another copy of the model.</source><translation>%1 的大小为 %2，作为索引过大。请选择该模型的其他副本。</translation></message>
<message><source>%1: cannot write to the model cache: %2. Make room or allow writing there, or set HF_HOME to another folder.</source><translation>%1：无法写入模型缓存：%2。请腾出空间或授予写入权限，或将 HF_HOME 设为其他文件夹。</translation></message>
<message><source>%1: %2 is damaged: it lists no weights. Get the file again from the model's publisher.</source><translation>%1：%2 已损坏：其中未列出任何权重。请从模型发布方重新获取该文件。</translation></message>
<message><source>%1: %2 names %3, which is not a plain file name. Choose another copy of the model.</source><translation>%1：%2 中列出的 %3 不是单纯的文件名。请选择该模型的其他副本。</translation></message>
<message><source>%1: there are no weights. Choose a model that has model.safetensors or pytorch_model.bin, whole or in shards with an index.</source><translation>%1：没有权重。请选择带有 model.safetensors 或 pytorch_model.bin 的模型（完整文件或带索引的分片均可）。</translation></message>
<message><source>%1: %2 is missing. Choose a complete model in the Hugging Face format: config.json, tokenizer.json and the weights.</source><translation>%1：缺少 %2。请选择 Hugging Face 格式的完整模型，包含 config.json、tokenizer.json 和权重。</translation></message>
<message><source>Identifying the model</source><translation>正在识别模型</translation></message>
<message><source>%1: cannot read the file to its end</source><translation>%1：无法完整读取文件</translation></message>
<message><source>The download needs %1, but %2 has only %3 free. Make room, or set HF_HOME to a folder on another disk.</source><translation>下载需要 %1，但 %2 只有 %3 可用。请腾出空间，或将 HF_HOME 设为其他磁盘上的文件夹。</translation></message>
<message><source>%1 does not accept the token in %2, which may have expired. Going on without it.</source><translation>%1 不接受 %2 中的访问令牌，该令牌可能已过期。将不使用令牌继续。</translation></message>
<message><source>%1: the answer of %2 lacks a valid commit, checksum or size for %3. Check HF_ENDPOINT, and whether a proxy or a sign-in page is in the way.</source><translation>%1：%2 的响应中缺少 %3 的有效提交、校验和或大小。请检查 HF_ENDPOINT，以及是否被代理或登录页面拦截。</translation></message>
<message><source>%1: the server sent more of %2 than it announced. Check whether a proxy is in the way, then try again.</source><translation>%1：服务器发送的 %2 超出了其声明的大小。请检查是否受到代理干扰，然后重试。</translation></message>
<message><source>%1: %2 asks for a wait of %3 s, and RevProbe waits at most %4 minutes in all. Try again after that: the download resumes where it stopped. With HF_TOKEN set, the hub allows more requests.</source><translation>%1：%2 要求等待 %3 秒，而 RevProbe 总共最多等待 %4 分钟。请在等待期过后重试：下载将从中断处继续。设置 HF_TOKEN 后，Hub 会允许更多请求。</translation></message>
<message><source>Waiting %1 s, as %2 asks</source><translation>正在按 %2 的要求等待 %1 秒</translation></message>
<message><source>%1: %2 seems to be blocked: a request for %3 got HTTP %4 and no file. Ask for that host to be allowed in your firewall or proxy, or copy the model to this computer and give its folder.</source><translation>%1：%2 似乎被屏蔽：请求 %3 时收到 HTTP %4，未获得文件。请申请在防火墙或代理中放行该主机，或将模型复制到本机并指定其文件夹。</translation></message>
<message><source>%1: cannot trust %2: %3. If your site inspects HTTPS, set SSL_CERT_FILE to its certificate bundle.</source><translation>%1：无法信任 %2：%3。如果您所在的机构会检查 HTTPS 流量，请将 SSL_CERT_FILE 设为该机构的证书包。</translation></message>
<message><source>%1: the download of %2 keeps breaking off. Try again: it resumes where it stopped.</source><translation>%1：%2 的下载反复中断。请重试：下载会从中断处继续。</translation></message>
<message><source>%1: the hub keeps %2 at %3, which cannot be reached: %4. Ask for that host to be allowed in your firewall or proxy, or copy the model to this computer and give its folder.</source><translation>%1：Hub 将 %2 存放在 %3，但无法连接该主机：%4。请申请在防火墙或代理中放行该主机，或将模型复制到本机并指定其文件夹。</translation></message>
<message><source>%1 is not downloaded yet, and %2 cannot be reached: %3. Check the connection and HTTPS_PROXY, or copy the model to this computer and give its folder.</source><translation>%1 尚未下载，且无法连接 %2：%3。请检查网络连接和 HTTPS_PROXY，或将模型复制到本机并指定其文件夹。</translation></message>
<message><source>%1 has no revision %2 at %3. Give a folder that holds that revision, or choose another model.</source><translation>%1 在 %3 上没有修订版 %2。请指定含有该修订版的文件夹，或选择其他模型。</translation></message>
<message><source>%1: %2 has had too many requests from here. Try again in five minutes. With HF_TOKEN set, the hub allows more requests.</source><translation>%1：%2 收到来自此处的请求过多。请五分钟后重试。设置 HF_TOKEN 后，Hub 会允许更多请求。</translation></message>
<message><source>%1: %2 answered HTTP %3 for %4. Try again later.</source><translation>%1：请求 %4 时，%2 返回了 HTTP %3。请稍后重试。</translation></message>
<message><source>%1: %2 does not accept the token in %3, which may have expired, and offers no such model without one. Create a new token at %2/settings/tokens, and put it there.</source><translation>%1：%2 不接受 %3 中的访问令牌（可能已过期），且没有令牌时不提供此模型。请在 %2/settings/tokens 创建新令牌，并用它替换原令牌。</translation></message>
<message><source>%1 is gated. Accept its terms at %2/%1, create a token at %2/settings/tokens, and set HF_TOKEN to it.</source><translation>%1 是受限模型。请在 %2/%1 接受其条款，在 %2/settings/tokens 创建访问令牌，并将 HF_TOKEN 设为该令牌。</translation></message>
<message><source>%1 is gated, and your token does not open it. Ask for access at %2/%1, and check that HF_TOKEN belongs to that account and may read gated models.</source><translation>%1 是受限模型，您的令牌无权访问。请在 %2/%1 申请访问权限，并确认 HF_TOKEN 属于该账户且有权读取受限模型。</translation></message>
<message><source>%1: %2 forbids access to %3. Check that the model is still offered at %2/%1, and that your token may read it.</source><translation>%1：%2 禁止访问 %3。请检查 %2/%1 是否仍提供该模型，以及您的访问令牌是否有权读取它。</translation></message>
<message><source>%1 is neither a folder nor a model that %2 offers (HTTP %3 for %4). Check the spelling; for a private model, set HF_TOKEN to a valid token.</source><translation>%1 既不是文件夹，也不是 %2 提供的模型（请求 %4 时返回 HTTP %3）。请检查拼写；若为私有模型，请将 HF_TOKEN 设为有效的令牌。</translation></message>
<message><source>The text could not be split into tokens (%1).</source><translation>无法将文本切分为词元（%1）。</translation></message>
<message><source>the regular expression syntax "%1" is not supported</source><translation>不支持正则表达式语法 "%1"</translation></message>
<message><source>a pattern is empty</source><translation>某个模式为空</translation></message>
<message><source>a regular expression is not valid (%1)</source><translation>某个正则表达式无效（%1）</translation></message>
<message><source>%1 %2 is not supported</source><translation>不支持 %1 %2</translation></message>
<message><source>the vocabulary or the merges are missing</source><translation>缺少词表或合并规则</translation></message>
<message><source>in "%1", a field is missing or has the wrong type</source><translation>"%1" 中某个字段缺失或类型有误</translation></message>
<message><source>in "%1", %2</source><translation>在 "%1" 中，%2</translation></message>
<message><source>The tokenizer %1 cannot be used: %2.</source><translation>无法使用分词器 %1：%2。</translation></message>
<message><source>merge %1 needs a token that is not in the vocabulary</source><translation>合并规则 %1 需要的词元不在词表中</translation></message>
<message><source>the unknown token is not in the vocabulary</source><translation>词表中没有表示“未知”的词元</translation></message>
<message><source>the character map is damaged</source><translation>字符映射表已损坏</translation></message>
<message><source>it is not valid JSON at byte %1</source><translation>在第 %1 字节处不是有效的 JSON</translation></message>
<message><source>vocabulary entry %1 has no valid id</source><translation>词表条目 %1 没有有效的 ID</translation></message>
<message><source>merge %1 is not a pair of tokens</source><translation>合并规则 %1 不是一对词元</translation></message>
<message><source>it is nested too deeply</source><translation>嵌套过深</translation></message>
<message><source>only named</source><translation>仅提及</translation></message>
<message><source>Shuffling features</source><translation>正在打乱特征</translation></message>
<message><source>%1: an audit is saved as .pdf, .html or .csv.</source><translation>%1：审计只能保存为 .pdf、.html 或 .csv。</translation></message>
<message><source>Writing the report</source><translation>正在生成报告</translation></message>
<message><source>%1: a figure is saved as .svg or .pdf.</source><translation>%1：图只能保存为 .svg 或 .pdf。</translation></message>
<message><source>Summary</source><translation>摘要</translation></message>
<message><source>Words</source><translation>词语</translation></message>
<message><source>Flagged by</source><translation>疑点来自</translation></message>
<message><source>Labelled</source><translation>已标注</translation></message>
<message><source>yes</source><translation>是</translation></message>
<message><source>no</source><translation>否</translation></message>
<message><source>the first</source><translation>第一个</translation></message>
<message><source>the second</source><translation>第二个</translation></message>
<message><source>Reading the project</source><translation>正在读取项目</translation></message>
<message><source>Tick at least one feature set and one classifier.</source><translation>请至少勾选一个特征集和一个分类器。</translation></message>
<message><source>Give each data set a name of its own.</source><translation>请为每个数据集指定不同的名称。</translation></message>
<message><source>This summary has been reviewed, and its labels follow the review. Change them in Review.</source><translation>此摘要已经过审核，其标注以审核结果为准。请在“审核”中修改。</translation></message>
<message><source>%1: a plot is saved as .png, .pdf, .svg or .csv.</source><translation>%1：图表只能保存为 .png、.pdf、.svg 或 .csv。</translation></message>
<message><source>The project has had no other detector.</source><translation>该项目未曾使用过其他检测器。</translation></message>
<message><source>Select the documents to delete first.</source><translation>请先选择要删除的文档。</translation></message>
<message><source>The letter changed while you were reading it. Nothing was signed off.</source><translation>出院小结在您阅读期间发生了变化。未签核任何内容。</translation></message>
<message><source>Waiting for the model</source><translation>正在等待模型</translation></message>
<message><source>Token</source><translation>词元</translation></message>
<message><source>Before</source><translation>修改前</translation></message>
<message><source>After</source><translation>修改后</translation></message>
<message><source>Change</source><translation>变化</translation></message>
<message><source>new</source><translation>新增</translation></message>
<message><source>All errors</source><translation>所有错误</translation></message>
<message><source>Continued for stopped, or the reverse</source><translation>停用写成继续，或相反</translation></message>
<message><source>A relative's disease, or an allergy denied or moved</source><translation>亲属的疾病，或过敏被否认或归属有误</translation></message>
<message><source>A look-alike medicine, or another of its class</source><translation>名称相似的药物，或同类的另一种药物</translation></message>
<message><source>Another frequency</source><translation>频次不同</translation></message>
<message><source>Another medicine's dose, or the old one</source><translation>另一种药物的剂量，或原剂量</translation></message>
<message><source>Denied for affirmed, or the reverse</source><translation>肯定写成否定，或相反</translation></message>
<message><source>Left for right</source><translation>左右颠倒</translation></message>
<message><source>A result for a pending test</source><translation>待回报的检查写出了结果</translation></message>
<message><source>Another dose</source><translation>剂量不同</translation></message>
<message><source>Another unit</source><translation>单位不同</translation></message>
<message><source>Another duration, or time of a follow-up</source><translation>疗程或随访时间不同</translation></message>
<message><source>An invented medicine</source><translation>编造的药物</translation></message>
<message><source>All omissions</source><translation>所有遗漏</translation></message>
<message><source>False flags and omissions on clean letters</source><translation>无错误的出院小结中误报的疑点和遗漏</translation></message>
<message><source>The number “%1” was not found in the note.</source><translation>病历中未找到数字“%1”。</translation></message>
<message><source>The note is less specific than “%1”.</source><translation>病历中的说法比“%1”更笼统。</translation></message>
<message><source>The note does not have “%1”, but something similar. Check that one was not put for the other.</source><translation>病历中没有“%1”，但有相似的内容。请核对两者是否混淆。</translation></message>
<message><source>Neither “%1” nor a known synonym was found in the note.</source><translation>病历中未找到“%1”，也未找到其已知的同义词。</translation></message>
<message><source>The note has “%1” too, but one of the two texts seems to deny or stop it.</source><translation>病历中也有“%1”，但两份文本中有一份似乎表示否定或停止。</translation></message>
<message><source>The note has something like “%1”, but one of the two texts seems to deny or stop it.</source><translation>病历中有与“%1”相近的说法，但两份文本中有一份似乎表示否定或停止。</translation></message>
<message><source>“%1” was not found in the note.</source><translation>病历中未找到“%1”。</translation></message>
<message><source>The note has “%1”, but seems to say something else at this point.</source><translation>病历中有“%1”，但在这一点上的说法似乎不同。</translation></message>
<message><source>The note has something like “%1”, but seems to say something else at this point.</source><translation>病历中有与“%1”相近的内容，但在这一点上的说法似乎不同。</translation></message>
<message><source>The note has “%1”, but in another connection.</source><translation>病历中有“%1”，但上下文不同。</translation></message>
<message><source>The note has something like “%1”, but in another connection.</source><translation>病历中有与“%1”相近的说法，但上下文不同。</translation></message>
<message><source>Having read the note, the language model found “%1” less likely.</source><translation>读过病历后，语言模型认为“%1”出现的可能性更低了。</translation></message>
<message><source>The language model did not expect “%1”, even with the note.</source><translation>即使有病历，语言模型也未预料到“%1”。</translation></message>
<message><source>Suspicion of the probe that reads the hidden states and all other features</source><translation>读取隐藏状态及其他所有特征的探针给出的可疑度</translation></message>
<message><source>Suspicion of the probe that reads matches, attention and predictions</source><translation>读取匹配、注意力和预测的探针给出的可疑度</translation></message>
<message><source>Suspicion of the probe that never sees the source</source><translation>从不读取源病历的探针给出的可疑度</translation></message>
<message><source>The language model's hidden state at this word and its neighbours</source><translation>语言模型在该词及其相邻词处的隐藏状态</translation></message>
<message><source>The encoder's hidden state at this word, read beside the closest passages</source><translation>编码器结合最接近的语段读取时，在该词处的隐藏状态</translation></message>
<message><source>The hidden states of both models, which were saved as one</source><translation>两个模型合并保存的隐藏状态</translation></message>
<message><source>Prediction</source><translation>预测</translation></message>
<message><source>With and without the source</source><translation>有无源病历对比</translation></message>
<message><source>Ranking and similarity</source><translation>排名与相似度</translation></message>
<message><source>Neighbourhood</source><translation>邻域</translation></message>
<message><source>Medical terms</source><translation>医学术语</translation></message>
<message><source>Frequency and prior</source><translation>频率与先验</translation></message>
<message><source>Source support</source><translation>源病历支持度</translation></message>
<message><source>Entropy split</source><translation>熵分解</translation></message>
<message><source>Prior split</source><translation>先验分解</translation></message>
<message><source>Hidden states</source><translation>隐藏状态</translation></message>
<message><source>Layer change</source><translation>层间变化</translation></message>
<message><source>Attention heads</source><translation>注意力头</translation></message>
<message><source>Attention drift</source><translation>注意力漂移</translation></message>
<message><source>Attention rollout</source><translation>注意力展开</translation></message>
<message><source>Kind of word</source><translation>词的类别</translation></message>
<message><source>Words in the source</source><translation>源病历中的词</translation></message>
<message><source>Attention on the source</source><translation>对源病历的注意力</translation></message>
<message><source>Likeness to the source</source><translation>与源病历的相似度</translation></message>
<message><source>Surrounding tokens</source><translation>周围词元</translation></message>
<message><source>Probes</source><translation>探针</translation></message>
<message><source>The encoder's verdict</source><translation>编码器的判断</translation></message>
<message><source>The encoder's states</source><translation>编码器的状态</translation></message>
<message><source>Your own features</source><translation>自定义特征</translation></message>
<message><source>Surprise at this token, as a logarithm</source><translation>对此词元的意外程度，取对数</translation></message>
<message><source>How likely the encoder finds it that the source contradicts the sentence, as a logarithm</source><translation>编码器认为源病历与该句矛盾的概率，取对数</translation></message>
<message><source>How likely the encoder finds it that the source supports the sentence, as a logarithm</source><translation>编码器认为源病历支持该句的概率，取对数</translation></message>
<message><source>How likely the encoder finds it that the source leaves the sentence open, as a logarithm</source><translation>编码器认为源病历对该句未置可否的概率，取对数</translation></message>
<message><source>Likeness to the most similar token of the passages, at the encoder's layer %1</source><translation>与段落中最相似词元的相似度，位于编码器第 %1 层</translation></message>
<message><source>Whether this is part of a fact that the source contradicts</source><translation>是否属于与源病历矛盾的事实</translation></message>
<message><source>Whether this is part of a fact that was compared, and agrees</source><translation>是否属于经比对且一致的事实</translation></message>
<message><source>Share of attention on the source, in band %1 of the layers</source><translation>第 %1 层段中，对源病历的注意力占比</translation></message>
<message><source>Most attention on any one source token, in band %1</source><translation>第 %1 层段中，对源病历单个词元的最大注意力</translation></message>
<message><source>Attention on the same token in the source, in band %1</source><translation>第 %1 层段中，对源病历中相同词元的注意力</translation></message>
<message><source>Attention on similar tokens in the source, in band %1</source><translation>第 %1 层段中，对源病历中相似词元的注意力</translation></message>
<message><source>Attention on the same token in the source just before it came, in band %1</source><translation>第 %1 层段中，此词元即将出现时对源病历中相同词元的注意力</translation></message>
<message><source>Attention on similar source tokens just before it came, in band %1</source><translation>第 %1 层段中，此词元即将出现时对源病历中相似词元的注意力</translation></message>
<message><source>How little the source changed the internal state, in band %1 of the layers</source><translation>第 %1 层段中，内部状态不因源病历而改变的程度</translation></message>
<message><source>Likeness to the most similar source token, at layer %1</source><translation>第 %1 层中，与源病历中最相似词元的相似度</translation></message>
<message><source>The same likeness at layer %1, for the summary read without the source</source><translation>不带源病历读取摘要时，第 %1 层的同一相似度</translation></message>
<message><source>How well some place in the source matches the tokens around, at layer %1</source><translation>第 %1 层中，源病历某处与周围词元的匹配程度</translation></message>
<message><source>Likeness to the source at the place that the tokens around match, at layer %1</source><translation>第 %1 层中，与源病历中周围词元所匹配位置的相似度</translation></message>
<message><source>How well the token and those around match one place together, at layer %1</source><translation>第 %1 层中，此词元与周围词元共同匹配同一位置的程度</translation></message>
<message><source>How badly the tokens around fit where this one matches best, at layer %1</source><translation>第 %1 层中，周围词元在此词元最佳匹配处的不契合程度</translation></message>
<message><source>How undecided the model was about the next token</source><translation>模型对下一个词元的不确定程度</translation></message>
<message><source>How undecided the model was, from 0 (certain) to 1 (no idea)</source><translation>模型的不确定程度，从 0（确定）到 1（毫无把握）</translation></message>
<message><source>Probability of the model's first choice</source><translation>模型首选项的概率</translation></message>
<message><source>Probability that the model gave this token</source><translation>模型赋予此词元的概率</translation></message>
<message><source>Lead of the model's first choice over its second</source><translation>模型首选项相对次选项的领先幅度</translation></message>
<message><source>How many times likelier the first choice was than the second</source><translation>首选项的概率是次选项的多少倍</translation></message>
<message><source>Probability held by the ten likeliest tokens</source><translation>最可能的十个词元的概率之和</translation></message>
<message><source>How concentrated the prediction was; -1 is all on one token</source><translation>预测的集中程度；-1 表示全部集中于一个词元</translation></message>
<message><source>Surprise at this token: one over its probability</source><translation>对此词元的意外程度：其概率的倒数</translation></message>
<message><source>Higher when no continuation seemed natural to the model</source><translation>模型觉得任何后续内容都不自然时，此值较高</translation></message>
<message><source>Probability that this token gained from the source</source><translation>此词元因源病历而增加的概率</translation></message>
<message><source>Change in indecision that the source brought</source><translation>源病历带来的不确定性变化</translation></message>
<message><source>Change in energy that the source brought</source><translation>源病历带来的能量变化</translation></message>
<message><source>How far the source moved the prediction towards new tokens</source><translation>源病历使预测偏向新词元的程度</translation></message>
<message><source>How firmly the source ruled out what the model expected without it</source><translation>源病历排除模型在没有它时所作预期的力度</translation></message>
<message><source>How different the predictions with and without the source were</source><translation>有无源病历时预测的差异程度</translation></message>
<message><source>This token's place among the model's choices, with the source</source><translation>有源病历时，此词元在模型候选项中的排名</translation></message>
<message><source>This token's place among the model's choices, without the source</source><translation>无源病历时，此词元在模型候选项中的排名</translation></message>
<message><source>Places that this token rose thanks to the source</source><translation>此词元因源病历而上升的名次</translation></message>
<message><source>Share of the top ten choices that the source left in place</source><translation>前十个候选项中，加入源病历后仍保留的比例</translation></message>
<message><source>Agreement of the top ten choices with and without the source</source><translation>有无源病历时前十个候选项的一致程度</translation></message>
<message><source>Change in the first choice's lead that the source brought</source><translation>源病历带来的首选项领先幅度变化</translation></message>
<message><source>This token's probability, less that of the first choice without the source</source><translation>此词元的概率减去无源病历时首选项的概率</translation></message>
<message><source>This token's place among the top %1 choices; 0 if absent</source><translation>此词元在前 %1 个候选项中的排名；不在其中则为 0</translation></message>
<message><source>Whether this token was among the top %1 choices</source><translation>此词元是否在前 %1 个候选项之中</translation></message>
<message><source>Likeness to the most similar of the top %1 choices</source><translation>与前 %1 个候选项中最相似者的相似度</translation></message>
<message><source>Average likeness to the top %1 choices</source><translation>与前 %1 个候选项的平均相似度</translation></message>
<message><source>Average likeness to the first three of the top %1 choices</source><translation>与前 %1 个候选项中前三个的平均相似度</translation></message>
<message><source>How much likeness to this token varies among the top %1 choices</source><translation>前 %1 个候选项与此词元的相似度的差异程度</translation></message>
<message><source>Place of the first near-synonym among the top %1 choices; 0 if none</source><translation>前 %1 个候选项中首个近义词的排名；没有则为 0</translation></message>
<message><source>Average probability of the %1 tokens on each side</source><translation>前后各 %1 个词元的平均概率</translation></message>
<message><source>Spread in probability of the %1 tokens on each side</source><translation>前后各 %1 个词元的概率离散程度</translation></message>
<message><source>How much likelier this token was than the %1 on each side</source><translation>此词元的概率比前后各 %1 个词元高出多少</translation></message>
<message><source>How much this token stands out from the %1 on each side, given their spread</source><translation>考虑离散程度后，此词元相对前后各 %1 个词元的突出程度</translation></message>
<message><source>Times that this token occurs in the training summaries</source><translation>此词元在训练摘要中出现的次数</translation></message>
<message><source>This token's share of all training tokens</source><translation>此词元在全部训练词元中的占比</translation></message>
<message><source>Logarithm of this token's count in the training summaries</source><translation>此词元在训练摘要中出现次数的对数</translation></message>
<message><source>Higher when few training summaries have this token</source><translation>含有此词元的训练摘要越少，此值越高</translation></message>
<message><source>1 for a token unseen in training, near 0 for a common one</source><translation>训练中未见过的词元为 1，常见词元接近 0</translation></message>
<message><source>Probability of this token with no text before it</source><translation>没有前文时此词元的概率</translation></message>
<message><source>The model's indecision with no text to go on</source><translation>没有任何文本可参考时模型的不确定性</translation></message>
<message><source>How much likelier the source made this token, as a logarithm</source><translation>源病历使此词元概率提高的程度，取对数</translation></message>
<message><source>How much likelier all the text before made this token, as a logarithm</source><translation>全部前文使此词元概率提高的程度，取对数</translation></message>
<message><source>The source's support for this token, relative to the remaining surprise</source><translation>源病历对此词元的支持度，相对于剩余的意外程度</translation></message>
<message><source>The source's support, compared with training terms of the same kind</source><translation>源病历的支持度，与训练中的同类术语相比</translation></message>
<message><source>Indecision that the source removed</source><translation>源病历消除的不确定性</translation></message>
<message><source>Indecision that the summary so far removed</source><translation>摘要前文消除的不确定性</translation></message>
<message><source>Indecision that the source and the summary so far removed</source><translation>源病历和摘要前文共同消除的不确定性</translation></message>
<message><source>The source's share of all the indecision removed</source><translation>在消除的全部不确定性中源病历所占的比例</translation></message>
<message><source>Indecision that the source removed, as a share of that with no text</source><translation>源病历消除的不确定性占无文本时不确定性的比例</translation></message>
<message><source>How many times likelier this token is here than with no text before it</source><translation>此词元在此处的概率是没有前文时的多少倍</translation></message>
<message><source>Probability that this token gained over having no text before it</source><translation>与没有前文时相比，此词元增加的概率</translation></message>
<message><source>Relative gain in probability from the source</source><translation>源病历带来的概率相对增幅</translation></message>
<message><source>What favours this token most: 0 no text, 1 the summary alone, 2 the source</source><translation>哪种情况最有利于此词元：0 无文本，1 仅摘要，2 源病历</translation></message>
<message><source>Relative gain in probability over having no text before it</source><translation>与没有前文时相比的概率相对增幅</translation></message>
<message><source>Size of the model's internal state at layer %1</source><translation>第 %1 层模型内部状态的大小</translation></message>
<message><source>Average of the model's internal state at layer %1</source><translation>第 %1 层模型内部状态的均值</translation></message>
<message><source>Spread of the model's internal state at layer %1</source><translation>第 %1 层模型内部状态的离散程度</translation></message>
<message><source>How far the internal state moved from layer %1 to %2</source><translation>内部状态从第 %1 层到第 %2 层移动的距离</translation></message>
<message><source>How well the internal state kept its direction from layer %1 to %2</source><translation>内部状态从第 %1 层到第 %2 层保持方向的程度</translation></message>
<message><source>How scattered the attention of head %2 in block %1 was</source><translation>第 %1 块第 %2 个头的注意力分散程度</translation></message>
<message><source>Share of attention that head %2 in block %1 gave the source</source><translation>第 %1 块第 %2 个头分配给源病历的注意力占比</translation></message>
<message><source>Most attention that head %2 in block %1 gave any one token</source><translation>第 %1 块第 %2 个头分配给单个词元的最大注意力</translation></message>
<message><source>How much the attention of head %3 shifted from block %1 to %2</source><translation>第 %3 个头的注意力从第 %1 块到第 %2 块的偏移程度</translation></message>
<message><source>How scattered attention was, traced through to block %1</source><translation>逐层追踪至第 %1 块时注意力的分散程度</translation></message>
<message><source>Share of attention that reaches the source, traced through to block %1</source><translation>逐层追踪至第 %1 块时到达源病历的注意力占比</translation></message>
<message><source>Most attention that reaches any one token, traced through to block %1</source><translation>逐层追踪至第 %1 块时到达单个词元的最大注意力</translation></message>
<message><source>Share of medical terms among the %1 tokens on each side</source><translation>前后各 %1 个词元中医学术语的占比</translation></message>
<message><source>Whether this token is part of a medical term</source><translation>此词元是否属于某个医学术语</translation></message>
<message><source>The kind of medical term, as a code; 0 if none</source><translation>医学术语的类别代码；不是术语则为 0</translation></message>
<message><source>How sure the tagger is that this is a medical term</source><translation>术语识别器认定这是医学术语的把握</translation></message>
<message><source>Whether this names a drug or chemical</source><translation>是否表示药物或化学物质</translation></message>
<message><source>Whether this names a disease or symptom</source><translation>是否表示疾病或症状</translation></message>
<message><source>Whether this names a gene</source><translation>是否表示基因</translation></message>
<message><source>Whether this names a cancer</source><translation>是否表示癌症</translation></message>
<message><source>Whether this names a part or substance of the body</source><translation>是否表示身体部位或体内物质</translation></message>
<message><source>Whether this names a pathological formation</source><translation>是否表示病理结构</translation></message>
<message><source>Whether this names a drug, chemical or cancer</source><translation>是否表示药物、化学物质或癌症</translation></message>
<message><source>Whether this token is part of a word or number</source><translation>此词元是否为单词或数字的一部分</translation></message>
<message><source>Whether the word carries meaning, unlike "the" or "of"</source><translation>该词是否有实义（不同于 "the" 或 "of"）</translation></message>
<message><source>Whether the word is a number, in digits or spelled out</source><translation>该词是否为数字（阿拉伯数字或拼写形式）</translation></message>
<message><source>Whether the word starts with a capital</source><translation>该词是否以大写字母开头</translation></message>
<message><source>Whether the word denies or stops something</source><translation>该词是否表示否定或停止</translation></message>
<message><source>Whether a word close by denies or stops this one</source><translation>附近是否有词对该词表示否定或停止</translation></message>
<message><source>Whether the lexicon knows the word</source><translation>词典是否收录该词</translation></message>
<message><source>Whether the source has this word</source><translation>源病历中是否有该词</translation></message>
<message><source>Whether the source has a form of this word</source><translation>源病历中是否有该词的某种词形</translation></message>
<message><source>Whether the source has this term, a synonym or something more specific</source><translation>源病历中是否有该术语、其同义词或更具体的说法</translation></message>
<message><source>Whether the source has a part of this word or term</source><translation>源病历中是否有该词或术语的一部分</translation></message>
<message><source>How often the source has this word or a synonym, as a logarithm</source><translation>该词或其同义词在源病历中出现的次数，取对数</translation></message>
<message><source>The longest run of words through this one that the source has, up to 4</source><translation>包含该词且见于源病历的最长连续词数，最多为 4</translation></message>
<message><source>Whether the source lacks this word and its synonyms</source><translation>源病历中是否既没有该词也没有其同义词</translation></message>
<message><source>Whether the source lacks this number</source><translation>源病历中是否没有该数字</translation></message>
<message><source>Whether the source lacks this term of the lexicon</source><translation>源病历中是否没有词典中的这一术语</translation></message>
<message><source>Whether the source has only something less specific</source><translation>源病历中是否只有更笼统的说法</translation></message>
<message><source>Whether the source has only another of its kind, such as left for right</source><translation>源病历中是否只有同类的另一个词，如是“左”而非“右”</translation></message>
<message><source>How well some place in the source matches the words around this one</source><translation>源病历中某处与该词前后各词的匹配程度</translation></message>
<message><source>How well the source has this word among the same neighbours</source><translation>源病历中该词出现在相同邻词之间的匹配程度</translation></message>
<message><source>How well the source has another of its kind among those neighbours</source><translation>源病历中同类的另一个词出现在这些邻词之间的匹配程度</translation></message>
<message><source>How much better another of its kind fits that place than this word</source><translation>同类的另一个词比该词更契合该位置的程度</translation></message>
<message><source>Whether only one of source and summary denies or stops this</source><translation>源病历和摘要中是否只有一方对此表示否定或停止</translation></message>
<message><source>Share of the 3 words on each side that the source lacks</source><translation>前后各 3 个词中源病历所没有的词的占比</translation></message>
<message><source>Share of the sentence's words that the source lacks</source><translation>本句中源病历所没有的词的占比</translation></message>
<message><source>Share of the summary's words that the source lacks</source><translation>摘要中源病历所没有的词的占比</translation></message>
</context></TS>
