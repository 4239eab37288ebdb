<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name></name>
    <message>
        <source>Duel a friend</source>
        <translation>和朋友對決</translation>
    </message>
    <message>
        <source>How does it work?</source>
        <translation>怎麼辦到的？</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>換一題</translation>
    </message>
    <message>
        <source>Fool the machine</source>
        <translation>騙倒機器</translation>
    </message>
    <message>
        <source>Find my twins</source>
        <translation>找我的雙胞胎</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>A computer drew this</source>
        <translation>這是電腦畫的</translation>
    </message>
    <message>
        <source>This one was taught here</source>
        <translation>這個是在這裡學到的</translation>
    </message>
    <message>
        <source>By an American high-school student, early 1990s</source>
        <translation>美國高中生所寫，1990 年代初</translation>
    </message>
    <message>
        <source>By a US Census Bureau employee, early 1990s</source>
        <translation>美國人口普查局職員所寫，1990 年代初</translation>
    </message>
    <message>
        <source>Twins by American high-school students and Census Bureau employees, early 1990s</source>
        <translation>雙胞胎由美國高中生與人口普查局職員所寫，1990 年代初</translation>
    </message>
    <message>
        <source>Its nearest neighbour</source>
        <translation>它的最近鄰</translation>
    </message>
    <message>
        <source>The closest I know</source>
        <translation>我所知最像的</translation>
    </message>
    <message>
        <source>Neighbour no. {}</source>
        <translation>第 {} 近的鄰居</translation>
    </message>
    <message>
        <source>Beat the clock</source>
        <translation>限時挑戰</translation>
    </message>
    <message>
        <source>Shape is not sure. Have another go!</source>
        <translation>「字形」不太確定，再試一次吧！</translation>
    </message>
    <message>
        <source>I read that as {label}. Try the digit {expected}!</source>
        <translation>在我看來這是 {label}。請寫寫看 {expected}！</translation>
    </message>
    <message>
        <source>Just one digit, please.</source>
        <translation>請只寫一個數字。</translation>
    </message>
    <message>
        <source>That is new to me!</source>
        <translation>這個我沒見過！</translation>
    </message>
    <message>
        <source>MNIST: LeCun, Cortes and Burges, CC BY-SA 3.0</source>
        <translation>MNIST：LeCun、Cortes 與 Burges，CC BY-SA 3.0</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查詢</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{}%</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>Test image</source>
        <translation>測試圖</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>已擱置</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>the letter {}</source>
        <translation>字母 {}</translation>
    </message>
    <message>
        <source>{best}, or perhaps {other}</source>
        <translation>{best}，也可能是 {other}</translation>
    </message>
    <message>
        <source>That looks like a {}, facing the other way.</source>
        <translation>這看起來像左右相反的 {}。</translation>
    </message>
    <message>
        <source>That looks like {}. I only know digits.</source>
        <translation>這看起來像{}。我只認得數字。</translation>
    </message>
    <message>
        <source>ruled line</source>
        <translation>格線</translation>
    </message>
    <message>
        <source>printed text</source>
        <translation>印刷文字</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>已劃掉</translation>
    </message>
    <message>
        <source>circle or frame</source>
        <translation>圓圈或外框</translation>
    </message>
    <message>
        <source>speck</source>
        <translation>污點</translation>
    </message>
    <message>
        <source>{collection} no. {number}</source>
        <translation>{collection} 第 {number} 號</translation>
    </message>
    <message>
        <source>rank 1, the nearest</source>
        <translation>第 1 名，最接近</translation>
    </message>
    <message>
        <source>rank {}</source>
        <translation>第 {} 名</translation>
    </message>
    <message>
        <source>label {}</source>
        <translation>標籤 {}</translation>
    </message>
    <message>
        <source>the import of {count} into “{name}”</source>
        <translation>匯入 {count} 個到「{name}」</translation>
    </message>
    <message>
        <source>the deletion of {count} from “{name}”</source>
        <translation>從「{name}」刪除 {count} 個</translation>
    </message>
    <message>
        <source>the relabelling of {count} in “{name}”</source>
        <translation>更改「{name}」中 {count} 個的標籤</translation>
    </message>
    <message>
        <source>{truth} read as {answer}</source>
        <translation>{truth} 被讀成 {answer}</translation>
    </message>
    <message>
        <source>k: Automatic</source>
        <translation>k：自動</translation>
    </message>
    <message>
        <source>Distance {}</source>
        <translation>距離 {}</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Choose a labelled set</source>
        <translation>選擇有標籤的資料集</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>無法儲存 {path}：{cause}</translation>
    </message>
    <message>
        <source>Saved to {}</source>
        <translation>已儲存至 {}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>{} compared</source>
        <translation>已比較 {} 個</translation>
    </message>
    <message>
        <source>Rank {}</source>
        <translation>第 {} 名</translation>
    </message>
    <message numerus="yes">
        <source>I compare the drawing with %Ln examples</source>
        <translation>
            <numerusform>我把這張圖和 %Ln 個範例比較</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>New sign</source>
        <translation>新符號</translation>
    </message>
    <message>
        <source>Teach the machine</source>
        <translation>教教機器</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橘方</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍方</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>參觀次數</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>手寫次數</translation>
    </message>
    <message>
        <source>Today: {counts}
By the hour: {path}</source>
        <translation>今日：{counts}
每小時統計：{path}</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>你的筆跡</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>載入中…</translation>
    </message>
    <message>
        <source>I know nothing yet</source>
        <translation>我還什麼都不認得</translation>
    </message>
    <message>
        <source>Name your drawing, and I will know it.</source>
        <translation>為你的圖命名，我就會認得它。</translation>
    </message>
    <message>
        <source>Too much</source>
        <translation>太多了</translation>
    </message>
    <message>
        <source>At most {} digits fit</source>
        <translation>最多 {} 位數</translation>
    </message>
    <message>
        <source>No digit was found</source>
        <translation>找不到數字</translation>
    </message>
    <message>
        <source>No ink was found</source>
        <translation>找不到筆跡</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>辨識中…</translation>
    </message>
    <message>
        <source>A what-if is in force: this is not the real answer.</source>
        <translation>假設生效中：這不是真正的答案。</translation>
    </message>
    <message>
        <source>The picture is turned by {}°, as it reads best.</source>
        <translation>圖片已旋轉 {}°，這樣最容易辨識。</translation>
    </message>
    <message>
        <source>Dimmed and ignored: {}.</source>
        <translation>已淡化並略過：{}。</translation>
    </message>
    <message>
        <source>The text includes your corrections.</source>
        <translation>文字已包含你的更正。</translation>
    </message>
    <message>
        <source>Type to correct the selected mark, or press Delete.</source>
        <translation>直接輸入即可更正選取的符號，或按 Delete 刪除。</translation>
    </message>
    <message>
        <source>Corrected by you</source>
        <translation>你已更正</translation>
    </message>
    <message>
        <source>Removed by you</source>
        <translation>你已移除</translation>
    </message>
    <message>
        <source>It was read as “{}”.</source>
        <translation>原本讀成「{}」。</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>That is not like any digit I know.</source>
        <translation>這不像我認得的任何數字。</translation>
    </message>
    <message>
        <source>Keep going…</source>
        <translation>繼續寫…</translation>
    </message>
    <message>
        <source>That is not like anything I know.</source>
        <translation>這不像我認得的任何東西。</translation>
    </message>
    <message>
        <source>Not a digit</source>
        <translation>不是數字</translation>
    </message>
    <message>
        <source>The ink could be parted in another way.</source>
        <translation>筆畫也可能有別的分法。</translation>
    </message>
    <message>
        <source>Another mark is in doubt.</source>
        <translation>另一個符號不確定。</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>This stroke could be a slash or a slanted 1. A taller slash is clearer.</source>
        <translation>這一筆可能是斜線，也可能是斜的 1。斜線畫長一點會更清楚。</translation>
    </message>
    <message>
        <source>This stroke could be a bracket or a 1. A taller bracket is clearer.</source>
        <translation>這一筆可能是括號，也可能是 1。括號畫高一點會更清楚。</translation>
    </message>
    <message>
        <source>Most of the nearest say {}, but the path of the pen counts too.</source>
        <translation>多數近鄰說是 {}，但運筆路徑也算數。</translation>
    </message>
    <message>
        <source>The vote is split</source>
        <translation>票數分歧</translation>
    </message>
    <message>
        <source>Other neighbours, or the path of the pen, point to {}.</source>
        <translation>其他鄰居或運筆路徑指向 {}。</translation>
    </message>
    <message>
        <source>Blue {query} + orange {reference} = {total}</source>
        <translation>藍 {query} + 橘 {reference} = {total}</translation>
    </message>
    <message>
        <source>The {count} cells add up to {total}</source>
        <translation>{count} 格加起來是 {total}</translation>
    </message>
    <message>
        <source>{sum}. An elastic second look makes it {distance}</source>
        <translation>{sum}。彈性比對後為 {distance}</translation>
    </message>
    <message>
        <source>Absolute differences</source>
        <translation>差異大小</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Reads a digit by finding the most similar example. MIT licence.</source>
        <translation>找出最相似的範例來辨識數字。採 MIT 授權。</translation>
    </message>
    <message>
        <source>The handwriting is the MNIST database, by Yann LeCun, Corinna Cortes and Christopher J. C. Burges, from NIST data, under CC BY-SA 3.0.</source>
        <translation>手寫資料來自 MNIST 資料庫，由 Yann LeCun、Corinna Cortes 與 Christopher J. C. Burges 以 NIST 資料製作，採 CC BY-SA 3.0 授權。</translation>
    </message>
    <message>
        <source>Examples marked “generated” were made by a program, and the translations by a language model.</source>
        <translation>標示「生成」的範例由程式產生，翻譯則由語言模型撰寫。</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6, © The Qt Company and others, under the GNU LGPL 3.0, and TensorFlow, under the Apache License 2.0.</source>
        <translation>本程式使用 Qt 與 PySide6（© The Qt Company 等，GNU LGPL 3.0 授權），以及 TensorFlow（Apache 2.0 授權）。</translation>
    </message>
    <message>
        <source>The details name every bundled part. Their licences are in the folder {}.</source>
        <translation>詳細資料列出所有隨附的元件，其授權條款位於 {} 資料夾。</translation>
    </message>
    <message>
        <source>About Nearest Digit</source>
        <translation>關於 Nearest Digit</translation>
    </message>
</context>
<context>
    <name>AccuracyPage</name>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存為 CSV…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部顯示</translation>
    </message>
    <message>
        <source>Against k</source>
        <translation>依 k 值</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>要畫的圖</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Press Run to test it on images it has never seen.</source>
        <translation>按「執行」，用它沒看過的圖片來測試。</translation>
    </message>
    <message>
        <source>Each image beside the match that misled it. Click to browse.</source>
        <translation>每張圖旁是誤導它的範例。點選即可瀏覽。</translation>
    </message>
    <message>
        <source>Against references</source>
        <translation>依參考圖片數</translation>
    </message>
    <message>
        <source>Rows are the true label, columns the answer.</source>
        <translation>橫列是正確標籤，直欄是答案。</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>移除這次測試</translation>
    </message>
    <message>
        <source>Tick at least one collection.</source>
        <translation>請至少勾選一個資料集。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>測試中…</translation>
    </message>
    <message numerus="yes">
        <source>On the first %Ln test images</source>
        <translation>
            <numerusform>以前 %Ln 張測試圖計算</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references</source>
        <translation>
            <numerusform>%Ln 張參考圖片</numerusform>
        </translation>
    </message>
    <message>
        <source>References</source>
        <translation>參考圖片</translation>
    </message>
    <message>
        <source>{correct} of {total} right
Not sure about {unsure}</source>
        <translation>{total} 個中答對 {correct} 個
{unsure} 個不確定</translation>
    </message>
    <message>
        <source>No mistakes here.</source>
        <translation>這裡沒有錯誤。</translation>
    </message>
</context>
<context>
    <name>AccuracyPlot</name>
    <message>
        <source>Plot of accuracy</source>
        <translation>準確率圖</translation>
    </message>
</context>
<context>
    <name>AnswerLabel</name>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>AudienceWindow</name>
    <message>
        <source>Come and add your digit!</source>
        <translation>快來加上你的數字！</translation>
    </message>
</context>
<context>
    <name>AuditView</name>
    <message>
        <source>Findings</source>
        <translation>發現</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存為 CSV…</translation>
    </message>
    <message>
        <source>Label looks wrong</source>
        <translation>標籤可能有誤</translation>
    </message>
    <message>
        <source>Near duplicates</source>
        <translation>幾乎重複</translation>
    </message>
    <message>
        <source>Unlike any other</source>
        <translation>與眾不同</translation>
    </message>
    <message numerus="yes">
        <source>{collection}: {count} of %Ln examples, the worst first</source>
        <translation>
            <numerusform>{collection}：%Ln 個範例中的 {count} 個，最嚴重的在前</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing each with all the others…</source>
        <translation>正在逐一與其他範例比較…</translation>
    </message>
    <message>
        <source>Nothing of this kind was found.</source>
        <translation>沒有發現這類問題。</translation>
    </message>
    <message>
        <source>{example}. Its neighbours say {label}, like {evidence}.</source>
        <translation>{example}。它的鄰居說是 {label}，例如 {evidence}。</translation>
    </message>
    <message>
        <source>{example} is nearly the same as {evidence}.</source>
        <translation>{example} 與 {evidence} 幾乎相同。</translation>
    </message>
    <message>
        <source>{example} is far even from its nearest, {evidence}.</source>
        <translation>{example} 連與最近的 {evidence} 都相距很遠。</translation>
    </message>
    <message>
        <source>Accept the label (A)</source>
        <translation>採用這個標籤 (A)</translation>
    </message>
    <message>
        <source>Delete it (A)</source>
        <translation>刪除 (A)</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Drawing area</source>
        <translation>書寫區</translation>
    </message>
</context>
<context>
    <name>CanvasPanel</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>The nearest example with each label</source>
        <translation>每個標籤最接近的範例</translation>
    </message>
</context>
<context>
    <name>CollectionPicker</name>
    <message>
        <source>What is searched</source>
        <translation>搜尋的範圍</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>新增收藏集…</translation>
    </message>
</context>
<context>
    <name>ComparePanel</name>
    <message>
        <source>Keep B as A, and choose another</source>
        <translation>把 B 當作 A，再選一個</translation>
    </message>
    <message>
        <source>Why one is nearer</source>
        <translation>為什麼其中一個比較近</translation>
    </message>
    <message>
        <source>{name}: rank {rank}</source>
        <translation>{name}：第 {rank} 名</translation>
    </message>
    <message>
        <source>Draw a digit, or press Random, to compare two of its neighbours.</source>
        <translation>寫一個數字或按「隨機」，就能比較它的兩個近鄰。</translation>
    </message>
    <message>
        <source>A and B are equally near</source>
        <translation>A 和 B 一樣近</translation>
    </message>
    <message>
        <source>{name} is nearer, by {gap}</source>
        <translation>{name} 比較近，相差 {gap}</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查詢</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrixView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩陣</translation>
    </message>
</context>
<context>
    <name>DayMap</name>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
</context>
<context>
    <name>DayMosaic</name>
    <message>
        <source>Today&apos;s digits</source>
        <translation>今天的數字</translation>
    </message>
</context>
<context>
    <name>DaySummary</name>
    <message>
        <source>Digits today</source>
        <translation>今日數字</translation>
    </message>
    <message>
        <source>{}: today&apos;s best</source>
        <translation>{}：今日最佳</translation>
    </message>
</context>
<context>
    <name>DetailPanel</name>
    <message>
        <source>Start here</source>
        <translation>從這裡開始</translation>
    </message>
    <message>
        <source>Path to it</source>
        <translation>到此的路徑</translation>
    </message>
    <message>
        <source>Same writer</source>
        <translation>同一書寫者</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>更改標籤</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Query blue, example orange</source>
        <translation>藍色是查詢，橘色是範例</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已選取</translation>
    </message>
    <message>
        <source>Rank {rank} of {total}</source>
        <translation>第 {rank} 名，共 {total} 個</translation>
    </message>
</context>
<context>
    <name>DetailsCard</name>
    <message>
        <source>Neighbours</source>
        <translation>近鄰</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>假如？</translation>
    </message>
    <message>
        <source>Each digit</source>
        <translation>各數字</translation>
    </message>
    <message>
        <source>Each label</source>
        <translation>各標籤</translation>
    </message>
</context>
<context>
    <name>DistancePanel</name>
    <message>
        <source>Your features</source>
        <translation>你的特徵</translation>
    </message>
    <message>
        <source>The example&apos;s</source>
        <translation>範例的特徵</translation>
    </message>
</context>
<context>
    <name>DistanceScene</name>
    <message>
        <source>The drawing</source>
        <translation>手寫的圖</translation>
    </message>
    <message>
        <source>One example</source>
        <translation>一個範例</translation>
    </message>
    <message>
        <source>How unlike are two pictures? I add up their differences</source>
        <translation>兩張圖差多少？我把不一樣的地方加起來</translation>
    </message>
</context>
<context>
    <name>DistanceView</name>
    <message>
        <source>How the distance adds up</source>
        <translation>距離是怎麼加出來的</translation>
    </message>
</context>
<context>
    <name>Doodles</name>
    <message>
        <source>an aeroplane</source>
        <translation>飛機</translation>
    </message>
    <message>
        <source>an anchor</source>
        <translation>船錨</translation>
    </message>
    <message>
        <source>an animal</source>
        <translation>動物</translation>
    </message>
    <message>
        <source>an apple</source>
        <translation>蘋果</translation>
    </message>
    <message>
        <source>an arrow</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>an asterisk</source>
        <translation>星號</translation>
    </message>
    <message>
        <source>an at sign</source>
        <translation>小老鼠符號</translation>
    </message>
    <message>
        <source>a bag</source>
        <translation>袋子</translation>
    </message>
    <message>
        <source>a ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>a balloon</source>
        <translation>氣球</translation>
    </message>
    <message>
        <source>a banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>a bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>a bell</source>
        <translation>鈴鐺</translation>
    </message>
    <message>
        <source>a bicycle</source>
        <translation>腳踏車</translation>
    </message>
    <message>
        <source>a bird</source>
        <translation>鳥</translation>
    </message>
    <message>
        <source>a boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>a book</source>
        <translation>書</translation>
    </message>
    <message>
        <source>a boot</source>
        <translation>靴子</translation>
    </message>
    <message>
        <source>a bottle</source>
        <translation>瓶子</translation>
    </message>
    <message>
        <source>a butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>a cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>a cake</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>a candle</source>
        <translation>蠟燭</translation>
    </message>
    <message>
        <source>a car</source>
        <translation>汽車</translation>
    </message>
    <message>
        <source>a cat</source>
        <translation>貓</translation>
    </message>
    <message>
        <source>a clock</source>
        <translation>時鐘</translation>
    </message>
    <message>
        <source>a cloud</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>a cross</source>
        <translation>叉叉</translation>
    </message>
    <message>
        <source>a crown</source>
        <translation>皇冠</translation>
    </message>
    <message>
        <source>a cube</source>
        <translation>立方體</translation>
    </message>
    <message>
        <source>a cup</source>
        <translation>杯子</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>a dollar sign</source>
        <translation>錢號</translation>
    </message>
    <message>
        <source>a door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>a drop</source>
        <translation>水滴</translation>
    </message>
    <message>
        <source>an ear</source>
        <translation>耳朵</translation>
    </message>
    <message>
        <source>an envelope</source>
        <translation>信封</translation>
    </message>
    <message>
        <source>an equals sign</source>
        <translation>等號</translation>
    </message>
    <message>
        <source>an eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>a face</source>
        <translation>臉</translation>
    </message>
    <message>
        <source>a fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>a flame</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>a flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>叉子</translation>
    </message>
    <message>
        <source>a ghost</source>
        <translation>幽靈</translation>
    </message>
    <message>
        <source>a glass</source>
        <translation>玻璃杯</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>眼鏡</translation>
    </message>
    <message>
        <source>a hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>a hash sign</source>
        <translation>井字號</translation>
    </message>
    <message>
        <source>a hat</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>a heart</source>
        <translation>愛心</translation>
    </message>
    <message>
        <source>a house</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>an ice cream</source>
        <translation>冰淇淋</translation>
    </message>
    <message>
        <source>an infinity sign</source>
        <translation>無限符號</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>a kite</source>
        <translation>風箏</translation>
    </message>
    <message>
        <source>a ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>a lamp</source>
        <translation>檯燈</translation>
    </message>
    <message>
        <source>a leaf</source>
        <translation>葉子</translation>
    </message>
    <message>
        <source>a light bulb</source>
        <translation>燈泡</translation>
    </message>
    <message>
        <source>a lightning bolt</source>
        <translation>閃電</translation>
    </message>
    <message>
        <source>a moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>a mountain</source>
        <translation>山</translation>
    </message>
    <message>
        <source>a moustache</source>
        <translation>鬍子</translation>
    </message>
    <message>
        <source>a mouth</source>
        <translation>嘴巴</translation>
    </message>
    <message>
        <source>a mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>a musical note</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>an octopus</source>
        <translation>章魚</translation>
    </message>
    <message>
        <source>a peace sign</source>
        <translation>和平符號</translation>
    </message>
    <message>
        <source>a pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>a percent sign</source>
        <translation>百分比符號</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>a pizza</source>
        <translation>披薩</translation>
    </message>
    <message>
        <source>a planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>a plus sign</source>
        <translation>加號</translation>
    </message>
    <message>
        <source>a question mark</source>
        <translation>問號</translation>
    </message>
    <message>
        <source>a rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>a rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>a robot</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>a rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>a screen</source>
        <translation>螢幕</translation>
    </message>
    <message>
        <source>a scribble</source>
        <translation>塗鴉</translation>
    </message>
    <message>
        <source>a shirt</source>
        <translation>上衣</translation>
    </message>
    <message>
        <source>a skull</source>
        <translation>骷髏頭</translation>
    </message>
    <message>
        <source>a smiley</source>
        <translation>笑臉</translation>
    </message>
    <message>
        <source>a snail</source>
        <translation>蝸牛</translation>
    </message>
    <message>
        <source>a snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>a spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>a spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>a sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>a sword</source>
        <translation>劍</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>桌子</translation>
    </message>
    <message>
        <source>a target</source>
        <translation>標靶</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>勾勾</translation>
    </message>
    <message>
        <source>a tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>a tree</source>
        <translation>樹</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>褲子</translation>
    </message>
    <message>
        <source>an umbrella</source>
        <translation>雨傘</translation>
    </message>
    <message>
        <source>a wave</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>a wheel</source>
        <translation>輪子</translation>
    </message>
    <message>
        <source>a window</source>
        <translation>窗戶</translation>
    </message>
</context>
<context>
    <name>DrawPage</name>
    <message>
        <source>Collect handwriting…</source>
        <translation>收集筆跡…</translation>
    </message>
    <message>
        <source>Saved as “{}”. Draw another.</source>
        <translation>已存為「{}」。再畫一個吧。</translation>
    </message>
    <message>
        <source>Saved as your own {}. The very next search finds it, with no training.</source>
        <translation>已存成你的 {}。不必訓練，下一次搜尋就找得到。</translation>
    </message>
</context>
<context>
    <name>DrawingScreen</name>
    <message>
        <source>Draw a digit here</source>
        <translation>在這裡寫一個數字</translation>
    </message>
    <message>
        <source>I need a short rest</source>
        <translation>我需要休息一下</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>請稍候…</translation>
    </message>
    <message>
        <source>{} real digits. Which is most like yours?</source>
        <translation>{} 個真人數字，哪個最像你的？</translation>
    </message>
    <message>
        <source>The closest I know</source>
        <translation>我所知最像的</translation>
    </message>
    <message>
        <source>Keep going…</source>
        <translation>繼續寫…</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>差一點！</translation>
    </message>
    <message>
        <source>Nice try!</source>
        <translation>真有創意！</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>再試一次吧！</translation>
    </message>
    <message>
        <source>Hmm, I am not sure</source>
        <translation>嗯，我不太確定</translation>
    </message>
    <message>
        <source>Blue is yours</source>
        <translation>藍色是你的</translation>
    </message>
    <message>
        <source>Rank {}, generated</source>
        <translation>第 {} 名，生成</translation>
    </message>
    <message>
        <source>Tap one!</source>
        <translation>點一個看看！</translation>
    </message>
    <message>
        <source>The nearest, in order. Tap one!</source>
        <translation>由近到遠，點一個看看！</translation>
    </message>
    <message>
        <source>I think it is</source>
        <translation>我猜是</translation>
    </message>
</context>
<context>
    <name>DuelBoard</name>
    <message>
        <source>A new record for today!</source>
        <translation>今日新紀錄！</translation>
    </message>
    <message>
        <source>Today&apos;s record: {}</source>
        <translation>今日紀錄：{}</translation>
    </message>
    <message>
        <source>The nearer a real person&apos;s digit, the more points</source>
        <translation>越像真人寫的數字，分數越高</translation>
    </message>
</context>
<context>
    <name>DuelGame</name>
    <message>
        <source>Time is up! Points: {}</source>
        <translation>時間到！得分：{}</translation>
    </message>
    <message>
        <source>Quick, draw the digit {}!</source>
        <translation>快，寫一個 {}！</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}: both draw the digit {digit}!</source>
        <translation>第 {round}／{rounds} 回合：兩人都寫一個 {digit}！</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>平手！</translation>
    </message>
    <message>
        <source>Neck and neck!</source>
        <translation>不相上下！</translation>
    </message>
    <message>
        <source>{} wins the duel!</source>
        <translation>{}贏得對決！</translation>
    </message>
    <message>
        <source>{} is in the lead!</source>
        <translation>{}領先！</translation>
    </message>
</context>
<context>
    <name>EditorCanvas</name>
    <message>
        <source>Ignored: {}</source>
        <translation>已略過：{}</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Open picture…</source>
        <translation>開啟圖片…</translation>
    </message>
    <message>
        <source>Paste picture</source>
        <translation>貼上圖片</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁切</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>The pasted picture</source>
        <translation>貼上的圖片</translation>
    </message>
    <message>
        <source>That is neither a picture nor a file on this computer.</source>
        <translation>這既不是圖片，也不是這台電腦上的檔案。</translation>
    </message>
    <message>
        <source>Draw a digit or a number here</source>
        <translation>在這裡寫一個或幾個數字</translation>
    </message>
    <message>
        <source>Draw anything here</source>
        <translation>在這裡隨意畫</translation>
    </message>
    <message>
        <source>Drag over the part to read.</source>
        <translation>拖曳框出要辨識的部分。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>開啟圖片</translation>
    </message>
</context>
<context>
    <name>EmbeddingCard</name>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>放滿頁面</translation>
    </message>
    <message>
        <source>Similar shapes lie together, but distances on the map are approximate.</source>
        <translation>相似的字形會聚在一起，但地圖上的距離只是概略值。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>載入中…</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>還沒有範例。</translation>
    </message>
    <message>
        <source>Laying out the map: {}</source>
        <translation>正在繪製地圖：{}</translation>
    </message>
</context>
<context>
    <name>EmbeddingScene</name>
    <message>
        <source>Alike lies near alike. The drawing lands here!</source>
        <translation>相似的聚在一起。這張圖落在這裡！</translation>
    </message>
</context>
<context>
    <name>EmbeddingView</name>
    <message>
        <source>Map of the examples</source>
        <translation>範例地圖</translation>
    </message>
</context>
<context>
    <name>ExampleNumberField</name>
    <message>
        <source>There is no number {number} in “{collection}”.</source>
        <translation>「{collection}」中沒有第 {number} 號。</translation>
    </message>
</context>
<context>
    <name>ExampleWriter</name>
    <message>
        <source>Saving…</source>
        <translation>儲存中…</translation>
    </message>
    <message>
        <source>Drawings not saved: {}</source>
        <translation>未儲存的圖：{}</translation>
    </message>
</context>
<context>
    <name>ExhibitWindow</name>
    <message>
        <source>Still there? Starting over in {}</source>
        <translation>還在嗎？{} 秒後重新開始</translation>
    </message>
    <message>
        <source>Draw a digit. Who writes it like you?</source>
        <translation>寫一個數字。誰的字跟你最像？</translation>
    </message>
    <message>
        <source>Touch here and draw your own!</source>
        <translation>點這裡，換你寫寫看！</translation>
    </message>
</context>
<context>
    <name>ExperimentForm</name>
    <message>
        <source>The 2016 tutorial</source>
        <translation>2016 年的教學範例</translation>
    </message>
    <message>
        <source>The app&apos;s defaults</source>
        <translation>程式預設值</translation>
    </message>
    <message>
        <source>Neighbours that vote</source>
        <translation>投票的近鄰數</translation>
    </message>
    <message>
        <source>Test images</source>
        <translation>測試圖數</translation>
    </message>
    <message>
        <source>A fifth, held back</source>
        <translation>保留的五分之一</translation>
    </message>
    <message>
        <source>MNIST&apos;s test set</source>
        <translation>MNIST 測試集</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>References</source>
        <translation>參考圖片</translation>
    </message>
    <message>
        <source>A labelled file…</source>
        <translation>有標籤的檔案…</translation>
    </message>
    <message>
        <source>A folder of pictures…</source>
        <translation>圖片資料夾…</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>資料集</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>預設組合</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>測試對象</translation>
    </message>
</context>
<context>
    <name>ExplainerActivity</name>
    <message>
        <source>One moment…</source>
        <translation>請稍候…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>FigureActions</name>
    <message>
        <source>Copy the figure</source>
        <translation>複製圖表</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>儲存圖表…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>The figure was copied.</source>
        <translation>已複製圖表。</translation>
    </message>
</context>
<context>
    <name>FoolBoard</name>
    <message>
        <source>Pixels compares pixel by pixel, and here knows only {} examples</source>
        <translation>「像素」一格一格比較，而且在這裡只認得 {} 個範例</translation>
    </message>
</context>
<context>
    <name>FoolGame</name>
    <message>
        <source>Draw a digit that Shape can read and Pixels cannot</source>
        <translation>寫一個「字形」看得懂、「像素」看不懂的數字</translation>
    </message>
    <message>
        <source>You fooled Pixels! It read your {digit} as {label}.</source>
        <translation>你騙倒「像素」了！它把你的 {digit} 看成 {label}。</translation>
    </message>
    <message>
        <source>Both got it right. Try a narrow one!</source>
        <translation>兩個都答對了。寫瘦一點試試！</translation>
    </message>
</context>
<context>
    <name>GapView</name>
    <message>
        <source>In the green cells A is nearer, by {positive}.
In the violet cells B is nearer, by {negative}.</source>
        <translation>綠色格子裡 A 比較近，相差 {positive}。
紫色格子裡 B 比較近，相差 {negative}。</translation>
    </message>
    <message>
        <source>The second look favours {name} by {amount}.</source>
        <translation>彈性比對讓 {name} 多近了 {amount}。</translation>
    </message>
</context>
<context>
    <name>HistoryActions</name>
    <message>
        <source>Erase the undo history…</source>
        <translation>清除復原記錄…</translation>
    </message>
    <message>
        <source>Undo {}</source>
        <translation>復原：{}</translation>
    </message>
    <message>
        <source>Undo a change to your examples</source>
        <translation>復原對範例的變更</translation>
    </message>
    <message>
        <source>Redo {}</source>
        <translation>重做：{}</translation>
    </message>
    <message>
        <source>Redo a change to your examples</source>
        <translation>重做對範例的變更</translation>
    </message>
    <message>
        <source>Erase the undo history? Deleted examples and undone imports can then never be restored. Your current examples stay.</source>
        <translation>要清除復原記錄嗎？已刪除的範例和已復原的匯入將永遠無法還原。你目前的範例會保留。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Undone: {}.</source>
        <translation>已復原：{}。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redone: {}.</source>
        <translation>已重做：{}。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>The undo history was erased.</source>
        <translation>已清除復原記錄。</translation>
    </message>
</context>
<context>
    <name>HourlyChart</name>
    <message>
        <source>By the hour</source>
        <translation>每小時統計</translation>
    </message>
    <message>
        <source>Nobody has visited yet</source>
        <translation>還沒有人來參觀</translation>
    </message>
</context>
<context>
    <name>ImportExportController</name>
    <message>
        <source>If one person wrote them all, who was it? Leave this empty to keep any names that the set has.</source>
        <translation>如果全部出自同一人，是誰寫的？留白則保留資料集原有的名字。</translation>
    </message>
    <message>
        <source>Export your examples</source>
        <translation>匯出你的範例</translation>
    </message>
    <message>
        <source>Reading {name}: {count}</source>
        <translation>正在讀取 {name}：{count}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was added.</source>
        <translation>已取消，未加入任何範例。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Examples added: {added}. Duplicates skipped: {duplicates}.</source>
        <translation>已加入 {added} 個範例，略過 {duplicates} 個重複項目。</translation>
    </message>
    <message>
        <source>Relabelled, as the newer label wins: {}.</source>
        <translation>以較新的標籤為準而更改：{}。</translation>
    </message>
    <message>
        <source>The built-in examples contradict these labels: {}.</source>
        <translation>內建範例與這些標籤不符：{}。</translation>
    </message>
    <message>
        <source>Import anyway</source>
        <translation>仍要匯入</translation>
    </message>
</context>
<context>
    <name>LabelButton</name>
    <message>
        <source>Which digit is it?</source>
        <translation>這是哪個數字？</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>這是什麼？</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>其他…</translation>
    </message>
</context>
<context>
    <name>LabelEditor</name>
    <message>
        <source>Teach it</source>
        <translation>教它</translation>
    </message>
    <message>
        <source>Name your drawing</source>
        <translation>為你的圖命名</translation>
    </message>
</context>
<context>
    <name>LanguageSelector</name>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
</context>
<context>
    <name>LiveView</name>
    <message>
        <source>No digit yet…</source>
        <translation>還沒有數字…</translation>
    </message>
    <message>
        <source>I think it is {}</source>
        <translation>我猜是 {}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong: {}</source>
        <translation>發生錯誤：{}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>書寫</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>瀏覽</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>Start event mode</source>
        <translation>啟動展覽模式</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>比較方式</translation>
    </message>
    <message>
        <source>Import a labelled file…</source>
        <translation>匯入有標籤的檔案…</translation>
    </message>
    <message>
        <source>Import a folder of pictures…</source>
        <translation>匯入圖片資料夾…</translation>
    </message>
    <message>
        <source>Export your examples…</source>
        <translation>匯出你的範例…</translation>
    </message>
    <message>
        <source>Collection {}</source>
        <translation>收藏集 {}</translation>
    </message>
    <message>
        <source>A name for the new collection</source>
        <translation>新收藏集的名稱</translation>
    </message>
    <message>
        <source>The search could not start. {}</source>
        <translation>無法啟動搜尋。{}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>使用手冊</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>尚未安裝使用手冊。</translation>
    </message>
</context>
<context>
    <name>MatchPair</name>
    <message>
        <source>The matched example</source>
        <translation>找到的範例</translation>
    </message>
    <message>
        <source>The nearest example</source>
        <translation>最接近的範例</translation>
    </message>
    <message>
        <source>Nearer, but labelled {}</source>
        <translation>更近，但標籤是 {}</translation>
    </message>
    <message>
        <source>Nearer, but generated</source>
        <translation>更近，但是生成的</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>最接近的</translation>
    </message>
</context>
<context>
    <name>Matchers</name>
    <message>
        <source>Shape compares the directions of strokes, so slant and size hardly matter.</source>
        <translation>「字形」比較筆畫方向，傾斜和大小幾乎沒有影響。</translation>
    </message>
    <message>
        <source>Pixels compares ink dot by dot, so a small shift counts as a large difference.</source>
        <translation>「像素」逐點比較墨跡，稍微偏移就算很大的差異。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>字形</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手冊</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>About Nearest Digit</source>
        <translation>關於 Nearest Digit</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>No such file or directory</source>
        <translation>找不到檔案或資料夾</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>權限不足</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>這是資料夾</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁碟空間不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>檔案系統為唯讀</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>資料庫已被鎖定</translation>
    </message>
    <message>
        <source>file is not a database</source>
        <translation>這個檔案不是資料庫</translation>
    </message>
    <message>
        <source>a label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>{}: holds more than the limit of {:,} examples</source>
        <translation>{}：超過 {:,} 個範例的上限</translation>
    </message>
    <message>
        <source>{} must be 1 to {} characters on one line, not {!r:.60}</source>
        <translation>{}必須是同一行的 1 到 {} 個字元，而不是 {!r:.60}</translation>
    </message>
    <message>
        <source>a collection&apos;s name</source>
        <translation>收藏集的名稱</translation>
    </message>
    <message>
        <source>{} is built in and cannot be changed; choose another name</source>
        <translation>{} 是內建的，無法變更；請改用其他名稱</translation>
    </message>
    <message>
        <source>a collection&apos;s name cannot contain a comma or start with a colon: {}</source>
        <translation>收藏集的名稱不能含有逗號，也不能以冒號開頭：{}</translation>
    </message>
    <message>
        <source>{}: columns {} could each be the label; in a header row, call the right one &quot;label&quot;</source>
        <translation>{}：欄位 {} 都可能是標籤；請在標題列把正確的欄位命名為 &quot;label&quot;</translation>
    </message>
    <message>
        <source>{}:{}: column {} must be a pixel&apos;s level, not {!r:.40}</source>
        <translation>{}:{}：第 {} 欄必須是像素值，而不是 {!r:.40}</translation>
    </message>
    <message>
        <source>{}:{}: passed over, as a title.</source>
        <translation>{}:{}：視為標題，已略過。</translation>
    </message>
    <message>
        <source>{}: passed over the columns {}.</source>
        <translation>{}：已略過欄位 {}。</translation>
    </message>
    <message>
        <source>{}: there is no {}</source>
        <translation>{}：找不到 {}</translation>
    </message>
    <message>
        <source>{}: {} exceeds the limit of 500 MB</source>
        <translation>{}：{} 超過 500 MB 的上限</translation>
    </message>
    <message>
        <source>{}: {} and the directories in {} could each be labels; specify the directory that has a sub-directory for each label</source>
        <translation>{}：{} 和 {} 裡的資料夾都可能是標籤；請指定每個標籤各有一個子資料夾的那個資料夾</translation>
    </message>
    <message>
        <source>{}: passed over {}.</source>
        <translation>{}：已略過 {}。</translation>
    </message>
    <message>
        <source>expected an object such as {&quot;a.png&quot;: &quot;42&quot;}</source>
        <translation>應該是像 {&quot;a.png&quot;: &quot;42&quot;} 這樣的物件</translation>
    </message>
    <message>
        <source>its paired file, named as in t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte</source>
        <translation>同一資料夾裡的配對檔案，命名方式如 t10k-images-idx3-ubyte 與 t10k-labels-idx1-ubyte</translation>
    </message>
    <message>
        <source>{} and {}: expected one images file and one labels file</source>
        <translation>{} 與 {}：必須一個是影像檔，一個是標籤檔</translation>
    </message>
    <message>
        <source>{}: not an IDX file</source>
        <translation>{}：不是 IDX 檔案</translation>
    </message>
    <message>
        <source>{}: needs {}</source>
        <translation>{}：需要{}</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>longer than that</source>
        <translation>比這更長</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>是空的</translation>
    </message>
    <message>
        <source>{}: for labels, it needs {}.</source>
        <translation>{}：若要有標籤，需要{}。</translation>
    </message>
    <message>
        <source>{}: the labels are the first of {} columns, as in QMNIST.</source>
        <translation>{}：標籤是 {} 欄中的第一欄，與 QMNIST 相同。</translation>
    </message>
    <message>
        <source>images</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>{}: {} must be numbers or text, not {} of shape {}</source>
        <translation>{}：{} 必須是數字或文字，而不是 {}（形狀 {}）</translation>
    </message>
    <message>
        <source>{}: cannot be read as a NumPy file ({})</source>
        <translation>{}：無法當作 NumPy 檔案讀取（{}）</translation>
    </message>
    <message>
        <source>{}: {} could each be the {}; keep one</source>
        <translation>{}：{} 都可能是{}；請只保留一個</translation>
    </message>
    <message>
        <source>{}: {} of shape {}</source>
        <translation>{}：{}（形狀 {}）</translation>
    </message>
    <message>
        <source>{}: has several columns, which are not one-hot labels</source>
        <translation>{}：有多個欄位，但不是 one-hot 標籤</translation>
    </message>
    <message>
        <source>{}: read {}, not {}.</source>
        <translation>{}：已讀取 {}，未讀取 {}。</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} 與 {}</translation>
    </message>
    <message>
        <source>expected an object such as {&quot;strokes&quot;: [[[10, 10], [60, 12], [30, 90]]]}</source>
        <translation>應該是像 {&quot;strokes&quot;: [[[10, 10], [60, 12], [30, 90]]]} 這樣的物件</translation>
    </message>
    <message>
        <source>column {}</source>
        <translation>第 {} 欄</translation>
    </message>
    <message>
        <source>not valid JSON ({}, {})</source>
        <translation>不是有效的 JSON（{}，{}）</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <translation>括號的層數太深</translation>
    </message>
    <message>
        <source>line {}, {}</source>
        <translation>第 {} 行，{}</translation>
    </message>
    <message>
        <source>a label must be text or a number, not {}</source>
        <translation>標籤必須是文字或數字，而不是 {}</translation>
    </message>
    <message>
        <source>the label is not UTF-8 text; save the file as UTF-8</source>
        <translation>標籤不是 UTF-8 文字；請將檔案存成 UTF-8</translation>
    </message>
    <message>
        <source>{} and {:,} more</source>
        <translation>{}，以及另外 {:,} 個</translation>
    </message>
    <message>
        <source>{}: EMNIST stores its images transposed, so they were turned upright.</source>
        <translation>{}：EMNIST 的影像是轉置儲存的，因此已經轉正。</translation>
    </message>
    <message>
        <source>it is a database of some other program</source>
        <translation>這是其他程式的資料庫</translation>
    </message>
    <message>
        <source>it was written by a newer Nearest Digit, so please upgrade</source>
        <translation>這是較新版 Nearest Digit 寫入的，請升級</translation>
    </message>
    <message>
        <source>{}: cannot be written in that format; end the name in {}, or for text add .gz to one of those</source>
        <translation>{}：無法寫成這種格式；檔名請以 {} 結尾，文字格式可再加上 .gz</translation>
    </message>
    <message>
        <source>{}: already exists; choose another name, or add --force</source>
        <translation>{}：已經存在；請改用其他名稱，或加上 --force</translation>
    </message>
    <message>
        <source>{}: cannot be written ({})</source>
        <translation>{}：無法寫入（{}）</translation>
    </message>
    <message>
        <source>{}: holds no drawings or images</source>
        <translation>{}：裡面沒有圖或影像</translation>
    </message>
    <message>
        <source>{}: has no label</source>
        <translation>{}：沒有標籤</translation>
    </message>
    <message>
        <source>{}: has no labels; classify reads unlabelled ones.</source>
        <translation>{}：沒有標籤；沒有標籤的資料可用 classify 指令讀取。</translation>
    </message>
    <message>
        <source>{}: cannot be read ({})</source>
        <translation>{}：無法讀取（{}）</translation>
    </message>
    <message>
        <source>{}: larger than the limit of 2 GB</source>
        <translation>{}：超過 2 GB 的上限</translation>
    </message>
    <message>
        <source>{}:{}: not UTF-8 text; save the file as UTF-8</source>
        <translation>{}:{}：不是 UTF-8 文字；請將檔案存成 UTF-8</translation>
    </message>
    <message>
        <source>{}:{}: exceeds the limit of {:,} characters per line</source>
        <translation>{}:{}：超過每行 {:,} 個字元的上限</translation>
    </message>
    <message>
        <source>{}: larger than the limit of {:,} examples or 2 GB</source>
        <translation>{}：超過 {:,} 個範例或 2 GB 的上限</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>沒有可以復原的動作。</translation>
    </message>
    <message>
        <source>That would exceed the limit of {:,} examples in a collection.</source>
        <translation>這樣會超過每個收藏集 {:,} 個範例的上限。</translation>
    </message>
    <message>
        <source>There is no example number {} in {}; nothing was removed.</source>
        <translation>第 {} 號範例不在 {} 中；沒有刪除任何東西。</translation>
    </message>
    <message>
        <source>Your examples cannot be read from {}: {}.</source>
        <translation>無法從 {} 讀取你的範例：{}。</translation>
    </message>
    <message>
        <source>Your examples cannot be saved to {}: {}.</source>
        <translation>無法將你的範例儲存到 {}：{}。</translation>
    </message>
    <message>
        <source>it is damaged; restore a backup, or move it</source>
        <translation>檔案已損毀；請還原備份，或把它移走</translation>
    </message>
    <message>
        <source>To hold some examples back, a label needs at least two.</source>
        <translation>若要保留部分範例，一個標籤至少要有兩個範例。</translation>
    </message>
    <message>
        <source>You have no examples of your own to search yet.</source>
        <translation>你還沒有可供搜尋的範例。</translation>
    </message>
    <message>
        <source>{} Your examples are left out of the search.</source>
        <translation>{}將不使用這些範例繼續。</translation>
    </message>
    <message>
        <source>{}: beside the built-in digits, an example is one digit, not {}; import the set into a collection of its own</source>
        <translation>{}：與內建數字放在一起時，一個範例只能是一位數字，而不是 {}；請把資料集匯入獨立的收藏集</translation>
    </message>
    <message>
        <source>{}: has no ink</source>
        <translation>{}：沒有筆跡</translation>
    </message>
    <message>
        <source>Its images seem to be transposed, as EMNIST&apos;s are.</source>
        <translation>影像似乎是轉置的，就像 EMNIST 一樣。</translation>
    </message>
    <message>
        <source>Its images seem to be dark on light, not light on dark.</source>
        <translation>影像似乎是淺底深字，而不是深底淺字。</translation>
    </message>
    <message>
        <source>Its images seem to be upside down.</source>
        <translation>影像似乎上下顛倒。</translation>
    </message>
    <message>
        <source>Its images seem to be mirrored.</source>
        <translation>影像似乎左右相反。</translation>
    </message>
    <message>
        <source>{} (labelled {}, looks like {})</source>
        <translation>{}（標籤為 {}，看起來像 {}）</translation>
    </message>
    <message>
        <source>is mostly unlike the built-in digits</source>
        <translation>大多不像內建的數字</translation>
    </message>
    <message>
        <source>Check its labels or, if it is not of digits, give it a collection of its own.</source>
        <translation>請檢查標籤；如果內容不是數字，請為它建立獨立的收藏集。</translation>
    </message>
    <message>
        <source>the built-in examples contradict over a tenth of it: {}</source>
        <translation>超過十分之一與內建範例不符：{}</translation>
    </message>
    <message>
        <source>{}: that is where your examples are kept; choose another file</source>
        <translation>{}：這是存放你範例的檔案；請選擇其他檔案</translation>
    </message>
    <message>
        <source>The strokes of {} are corrupt, so only their pixels were exported.</source>
        <translation>{} 的筆畫已損毀；改用像素。</translation>
    </message>
    <message>
        <source>Of your examples, number {} is damaged and left out. `knn-gui examples remove NUMBER` clears it away.</source>
        <translation>你的第 {} 號範例已損毀，因此略過。可用 `knn-gui examples remove NUMBER` 清除。</translation>
    </message>
    <message>
        <source>there is no collection {!r}; the collections are {}</source>
        <translation>沒有 {!r} 這個收藏集；現有的收藏集是 {}</translation>
    </message>
    <message>
        <source>You have no examples of your own to export yet.</source>
        <translation>你還沒有可供匯出的範例。</translation>
    </message>
    <message>
        <source>{}: larger than the limit of {} megapixels</source>
        <translation>{}：超過 {} 百萬像素的上限</translation>
    </message>
    <message>
        <source>{}: the picture is cut short or damaged ({})</source>
        <translation>{}：圖片不完整或已損毀（{}）</translation>
    </message>
    <message>
        <source>has no pixels</source>
        <translation>沒有任何像素</translation>
    </message>
    <message>
        <source>stroke {} must be a list of [x, y] pairs of numbers</source>
        <translation>第 {} 筆必須是由 [x, y] 數對組成的清單</translation>
    </message>
    <message>
        <source>Its labels look shifted by one: 1 to 10 stand for 0 to 9.</source>
        <translation>標籤似乎偏移了一位：1 到 10 代表 0 到 9。</translation>
    </message>
    <message>
        <source>Its labels seem to use 10 for the digit 0.</source>
        <translation>標籤似乎以 10 表示數字 0。</translation>
    </message>
    <message>
        <source>{}: converted the images: {}.</source>
        <translation>{}：已轉換影像：{}。</translation>
    </message>
    <message>
        <source>has more than the limit of {:,} strokes</source>
        <translation>超過 {:,} 筆的上限</translation>
    </message>
    <message>
        <source>stroke {} has a coordinate that is not a usable number (within ±{})</source>
        <translation>第 {} 筆有一個座標不是可用的數字（±{} 以內）</translation>
    </message>
    <message>
        <source>{}: an ARFF file needs @attribute lines, and then @data</source>
        <translation>{}：ARFF 檔案需要先有 @attribute 行，接著是 @data</translation>
    </message>
    <message>
        <source>{}:{}: expected an attribute&apos;s index and its value, not {!r:.40}</source>
        <translation>{}:{}：應為屬性的索引及其值，而不是 {!r:.40}</translation>
    </message>
    <message>
        <source>{}: images must be square, from 8×8 to 1024×1024, not {}</source>
        <translation>{}：影像必須是 8×8 到 1024×1024 的正方形，而不是 {}</translation>
    </message>
    <message>
        <source>exceeds the limit of 200 MB; use JSON Lines, with one drawing per line</source>
        <translation>超過 200 MB 的上限；請每行放一幅圖</translation>
    </message>
    <message>
        <source>{}: needs an array of square images, not {}</source>
        <translation>{}：需要正方形影像的陣列，而不是 {}</translation>
    </message>
    <message>
        <source>{}: exceeds the limit of 500 MB</source>
        <translation>{}：超過 500 MB 的上限</translation>
    </message>
    <message>
        <source>has a pixel that is not a finite number</source>
        <translation>有像素不是有限的數值</translation>
    </message>
    <message>
        <source>save the set as .npz or CSV</source>
        <translation>請將資料集存成 .npz 或 CSV</translation>
    </message>
    <message>
        <source>save it as PNG</source>
        <translation>請存成 PNG</translation>
    </message>
    <message>
        <source>unpack it first</source>
        <translation>請先解壓縮</translation>
    </message>
    <message>
        <source>{}: the {} format is not supported; {}</source>
        <translation>{}：不支援 {} 格式；{}</translation>
    </message>
    <message>
        <source>{}: has a pixel that is not a finite number</source>
        <translation>{}：有像素不是有限的數值</translation>
    </message>
    <message>
        <source>{}: pixels must be from 0 to {:g}, as in the other images, not {:g}</source>
        <translation>{}：像素必須和其他影像一樣介於 0 到 {:g}，而不是 {:g}</translation>
    </message>
    <message>
        <source>dark on light was inverted</source>
        <translation>已將淺底深字反相</translation>
    </message>
    <message>
        <source>a background of {:g} was subtracted</source>
        <translation>已減去背景值 {:g}</translation>
    </message>
    <message>
        <source>values from {:g} to {:g} were scaled to 0–255</source>
        <translation>已將 {:g} 到 {:g} 的值縮放為 0–255</translation>
    </message>
    <message>
        <source>{}×{} was resized to 28×28</source>
        <translation>已將 {}×{} 調整為 28×28</translation>
    </message>
    <message>
        <source>None of the examples searched has the label {}.</source>
        <translation>搜尋的範例中沒有標籤為 {} 的。</translation>
    </message>
    <message>
        <source>{:,} writers are more than the limit of {:,} to compare.</source>
        <translation>{:,} 位書寫者超過了可比較的上限 {:,} 位。</translation>
    </message>
    <message>
        <source>a source&apos;s name</source>
        <translation>來源的名稱</translation>
    </message>
    <message>
        <source>a writer&apos;s name</source>
        <translation>書寫者的名字</translation>
    </message>
    <message>
        <source>{}: expected the pixels of a square image, such as 784 for 28×28, but the column count is {}</source>
        <translation>{}：應該是正方形影像的像素（例如 28×28 為 784 個），但欄數是 {}</translation>
    </message>
    <message>
        <source>{}:{}: a cell contains a line break, or lacks its closing quotation mark</source>
        <translation>{}:{}：有儲存格含有換行，或缺少結尾的引號</translation>
    </message>
    <message>
        <source>{}: its header declares an item count of {:,}, but the file is {}</source>
        <translation>{}：檔頭宣告有 {:,} 個項目，但檔案{}</translation>
    </message>
    <message>
        <source>{}: needs exactly one column of picture files, but has the columns {}</source>
        <translation>{}：必須恰好有一欄圖片檔，但現有的欄位是 {}</translation>
    </message>
    <message>
        <source>{}: Parquet needs the parquet extra; install pyarrow, or save the set as .npz or CSV</source>
        <translation>{}：Parquet 需要 parquet 選用套件；請安裝 pyarrow，或將資料集存成 .npz 或 CSV</translation>
    </message>
    <message>
        <source>{}: EMNIST&apos;s images are usually transposed, and these were not turned. To have them turned upright, name the file like {}.</source>
        <translation>{}：EMNIST 的影像通常是轉置的，而這些影像並未轉正。若要轉正，請將檔案命名為類似 {} 的名稱。</translation>
    </message>
    <message>
        <source>{}: the image count is {:,}, but the label count is {:,}</source>
        <translation>{}：有 {:,} 張影像，卻有 {:,} 個標籤</translation>
    </message>
    <message>
        <source>{}: has no label column; in a header row, call one &quot;label&quot;</source>
        <translation>{}：沒有標籤欄；請在標題列將其中一欄命名為「label」</translation>
    </message>
    <message>
        <source>{}: {} matches {:,} pictures</source>
        <translation>{}：{} 符合 {:,} 張圖片</translation>
    </message>
    <message>
        <source>{}:{}: the column count is {}, but {} in the lines above</source>
        <translation>{}:{}：欄數是 {}，但前面各行是 {}</translation>
    </message>
    <message>
        <source>{}: the background is not uniform, as if each pixel&apos;s mean had been subtracted; save the images without that step</source>
        <translation>{}：背景不均勻，似乎每個像素都減去了平均值；請略過該步驟後重新儲存影像</translation>
    </message>
    <message>
        <source>{}: its pixels range from {:g} to {:g}, unlike those of the other images</source>
        <translation>{}：像素值介於 {:g} 到 {:g}，與其他影像不同</translation>
    </message>
    <message>
        <source>a gradient or a frame was removed</source>
        <translation>已移除漸層或外框</translation>
    </message>
    <message>
        <source>0 and 1 were scaled to 0–255 in {:,} of them</source>
        <translation>其中 {:,} 張的 0 和 1 已縮放為 0–255</translation>
    </message>
    <message>
        <source>signed bytes were read as unsigned</source>
        <translation>有號位元組已當作無號讀取</translation>
    </message>
    <message>
        <source>dark on light was inverted in {:,} of them</source>
        <translation>其中 {:,} 張的淺底深字已反轉</translation>
    </message>
    <message>
        <source>exceeds the limit of 500 MB</source>
        <translation>超過 500 MB 的上限</translation>
    </message>
    <message>
        <source>the PDF is cut short or damaged, or has no pages</source>
        <translation>此 PDF 不完整、已損毀，或沒有任何頁面</translation>
    </message>
    <message>
        <source>the PDF is encrypted; save a copy with no password</source>
        <translation>此 PDF 已加密；請另存一份沒有密碼的副本</translation>
    </message>
    <message>
        <source>{}: has several frames; only the first was read.</source>
        <translation>{}：含有多個影格，只讀取了第一個。</translation>
    </message>
    <message>
        <source>has more than the limit of {:,} pages; split the file</source>
        <translation>超過 {:,} 頁的上限；請分割檔案</translation>
    </message>
    <message>
        <source>{}: not a picture, or a damaged one (PNG, JPEG, WebP, BMP, GIF, TIFF, PDF and HEIC can be read)</source>
        <translation>{}：不是圖片，或圖片已損毀（可讀取 PNG、JPEG、WebP、BMP、GIF、TIFF、PDF 與 HEIC）</translation>
    </message>
    <message>
        <source>this installation has no HEIC decoder. Convert the picture to JPEG or PNG</source>
        <translation>此安裝沒有 HEIC 解碼器。請將圖片轉成 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>{}: this is page {:,} of {:,}.</source>
        <translation>{}：這是第 {:,} 頁，共 {:,} 頁。</translation>
    </message>
    <message>
        <source>{} is not reachable</source>
        <translation>無法存取 {}</translation>
    </message>
    <message>
        <source>Discarded examples could not be erased from {} or the cache: {}.</source>
        <translation>無法從 {} 或快取中清除已捨棄的範例：{}。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>沒有可以重做的動作。</translation>
    </message>
    <message>
        <source>That change was already undone or redone, or is no longer in the history.</source>
        <translation>該變更已經復原或重做，或已不在記錄中。</translation>
    </message>
    <message>
        <source>A later change affects the same examples. Undo that one first.</source>
        <translation>之後的變更影響了相同的範例。請先復原那項變更。</translation>
    </message>
    <message>
        <source>An earlier change to the same examples was undone. Redo that one first.</source>
        <translation>相同範例的較早變更已被復原。請先重做那項變更。</translation>
    </message>
    <message>
        <source>There is no example number {} in {}.</source>
        <translation>編號 {} 的範例不在 {} 中。</translation>
    </message>
    <message>
        <source>The cache in {} cannot be erased: {}.</source>
        <translation>無法清除 {} 中的快取：{}。</translation>
    </message>
    <message>
        <source>The window&apos;s last drawing cannot be erased: {}.</source>
        <translation>無法清除視窗最後的筆跡：{}。</translation>
    </message>
    <message>
        <source>logo: cannot read {} ({})</source>
        <translation>logo：無法讀取 {}（{}）</translation>
    </message>
    <message>
        <source>a number of seconds from 1 to 86400</source>
        <translation>1 到 86400 的秒數</translation>
    </message>
    <message>
        <source>text in quotes, of at most {} characters</source>
        <translation>加上引號的文字，最多 {} 個字元</translation>
    </message>
    <message>
        <source>a title for some of {}, such as titles.de = &quot;Willkommen&quot;</source>
        <translation>{} 之中某些語言的標題，例如 titles.de = &quot;Willkommen&quot;</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} 或 {}</translation>
    </message>
    <message>
        <source>a colour in quotes, such as &quot;#e4007c&quot;</source>
        <translation>加上引號的顏色，例如 &quot;#e4007c&quot;</translation>
    </message>
    <message>
        <source>an address in quotes, of at most {} characters</source>
        <translation>加上引號的網址，最多 {} 個字元</translation>
    </message>
    <message>
        <source>a list of any of {}</source>
        <translation>從 {} 之中任選的清單</translation>
    </message>
    <message>
        <source>a picture&apos;s path, in quotes</source>
        <translation>加上引號的圖片路徑</translation>
    </message>
    <message>
        <source>a list of one or more of {}</source>
        <translation>從 {} 之中至少選一項的清單</translation>
    </message>
    <message>
        <source>one of {}</source>
        <translation>{} 其中之一</translation>
    </message>
    <message>
        <source>audience_screen: must differ from screen, which is {}</source>
        <translation>audience_screen：必須與 screen（{}）不同</translation>
    </message>
    <message>
        <source>a screen&apos;s number, from 1</source>
        <translation>螢幕的編號，從 1 開始</translation>
    </message>
    <message>
        <source>4 to 12 digits in quotes, such as &quot;0123&quot;</source>
        <translation>加上引號的 4 到 12 位數字，例如 &quot;0123&quot;</translation>
    </message>
    <message>
        <source>language: {} is not among the languages</source>
        <translation>language：{} 不在 languages 之中</translation>
    </message>
    <message>
        <source>{}: larger than the limit of 100 kB</source>
        <translation>{}：超過 100 kB 的上限</translation>
    </message>
    <message>
        <source>{}: no such key; {}</source>
        <translation>{}：沒有這個設定鍵；{}</translation>
    </message>
    <message>
        <source>{}: must be {}</source>
        <translation>{}：必須是{}</translation>
    </message>
    <message>
        <source>{}: not UTF-8 text; save the file as UTF-8</source>
        <translation>{}：不是 UTF-8 文字；請將檔案存成 UTF-8</translation>
    </message>
    <message>
        <source>{}: brackets are nested too deeply</source>
        <translation>{}：括號的層數太深</translation>
    </message>
    <message>
        <source>{}: {:.40}: not valid TOML: {}</source>
        <translation>{}：{:.40}：不是有效的 TOML：{}</translation>
    </message>
    <message>
        <source>{}: not valid TOML: {}</source>
        <translation>{}：不是有效的 TOML：{}</translation>
    </message>
    <message>
        <source>did you mean {}?</source>
        <translation>你是指 {} 嗎？</translation>
    </message>
    <message>
        <source>the keys are {}</source>
        <translation>可用的設定鍵是 {}</translation>
    </message>
    <message>
        <source>{}, not {}</source>
        <translation>{}，而不是 {}</translation>
    </message>
    <message>
        <source>{}: the lock cannot be acquired</source>
        <translation>{}：無法取得鎖定</translation>
    </message>
    <message>
        <source>Lines such as {!r:.60} are not counted; the format is {}</source>
        <translation>像 {!r:.60} 這樣的行不會計入；格式為 {}</translation>
    </message>
    <message>
        <source>The counts could not be saved: {}</source>
        <translation>無法儲存統計次數：{}</translation>
    </message>
    <message>
        <source>The counts are kept in {} until they can be saved: {}</source>
        <translation>統計次數會先保留在 {}，直到可以儲存為止：{}</translation>
    </message>
    <message>
        <source>the name must end in {}</source>
        <translation>檔名必須以 {} 結尾</translation>
    </message>
</context>
<context>
    <name>NeighbourCard</name>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>Copy image</source>
        <translation>複製圖片</translation>
    </message>
    <message>
        <source>Show only one label</source>
        <translation>只顯示一個標籤</translation>
    </message>
    <message>
        <source>Only that run&apos;s references  ✕</source>
        <translation>只有該次測試的參考圖片  ✕</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>所有標籤</translation>
    </message>
    <message numerus="yes">
        <source>%Ln neighbours</source>
        <translation>
            <numerusform>%Ln 個近鄰</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln 個範例</numerusform>
        </translation>
    </message>
    <message>
        <source>No example passes these filters.</source>
        <translation>沒有符合篩選條件的範例。</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>還沒有範例。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>載入中…</translation>
    </message>
    <message>
        <source>{query}: the nearest by {matcher}</source>
        <translation>{query}：依{matcher}最接近的範例</translation>
    </message>
</context>
<context>
    <name>NeighbourView</name>
    <message>
        <source>{share} for {label}</source>
        <translation>{share} 投給 {label}</translation>
    </message>
    <message>
        <source>The vote, with the pen&apos;s path: {}</source>
        <translation>投票結果（含運筆路徑）：{}</translation>
    </message>
    <message>
        <source>The vote: {}</source>
        <translation>投票結果：{}</translation>
    </message>
    <message>
        <source>one says {label}</source>
        <translation>一個說是 {label}</translation>
    </message>
    <message>
        <source>two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen</source>
        <translation>兩 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六</translation>
    </message>
    <message>
        <source>{count} say {label}</source>
        <translation>{count}個說是 {label}</translation>
    </message>
</context>
<context>
    <name>PairView</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your twin</source>
        <translation>你的雙胞胎</translation>
    </message>
</context>
<context>
    <name>PathPanel</name>
    <message>
        <source>Where the path ends</source>
        <translation>路徑的終點</translation>
    </message>
    <message>
        <source>or to no.</source>
        <translation>或到編號</translation>
    </message>
    <message>
        <source>The steps of the path</source>
        <translation>路徑的每一步</translation>
    </message>
    <message>
        <source>Draw a digit, or press Random, to start a path.</source>
        <translation>寫一個數字或按「隨機」，就能開始一條路徑。</translation>
    </message>
    <message>
        <source>No examples yet.</source>
        <translation>還沒有範例。</translation>
    </message>
    <message>
        <source>Finding the path…</source>
        <translation>正在尋找路徑…</translation>
    </message>
    <message>
        <source>Linking every example to its neighbours, just this once: {}</source>
        <translation>正在連結每個範例與它的近鄰，只需一次：{}</translation>
    </message>
    <message>
        <source>No path was found.</source>
        <translation>找不到路徑。</translation>
    </message>
    <message>
        <source>To label {}</source>
        <translation>到標籤 {}</translation>
    </message>
    <message>
        <source>To an example</source>
        <translation>到某個範例</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>◆ The label flips: a decision boundary. Click the map for another end.</source>
        <translation>◆ 標籤在此改變：這是決策邊界。點選地圖可換終點。</translation>
    </message>
    <message numerus="yes">
        <source>{}, in %Ln steps</source>
        <translation>
            <numerusform>{}，共 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step {}</source>
        <translation>第 {} 步</translation>
    </message>
</context>
<context>
    <name>PathView</name>
    <message>
        <source>From {start} to {end}, through real people&apos;s digits</source>
        <translation>沿著真人寫的數字，從 {start} 走到 {end}</translation>
    </message>
</context>
<context>
    <name>PerturbationPanel</name>
    <message>
        <source>Neighbours that vote</source>
        <translation>投票的近鄰數</translation>
    </message>
    <message>
        <source>Examples known</source>
        <translation>認得的範例</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Only {} of each</source>
        <translation>每種只有 {} 個</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>所有範例</translation>
    </message>
    <message>
        <source>Shifted {} px</source>
        <translation>位移 {} 像素</translation>
    </message>
    <message>
        <source>Turned {}°</source>
        <translation>旋轉 {}°</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>For staff: enter the PIN</source>
        <translation>工作人員請輸入 PIN 碼</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait half a minute.</source>
        <translation>PIN 碼錯誤太多次，請等半分鐘。</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>PIN 碼錯誤，請再試一次。</translation>
    </message>
</context>
<context>
    <name>PresenterBar</name>
    <message>
        <source>Neighbours that vote</source>
        <translation>投票的近鄰數</translation>
    </message>
    <message>
        <source>Number of examples</source>
        <translation>範例數量</translation>
    </message>
    <message>
        <source>{} examples</source>
        <translation>{} 個範例</translation>
    </message>
    <message>
        <source>All examples</source>
        <translation>所有範例</translation>
    </message>
    <message>
        <source>PageDown, PageUp: explain · 0–9, X: drawings · M, K, E: settings · Ctrl+Q: leave</source>
        <translation>PageDown、PageUp：解說 · 0–9、X：圖樣 · M、K、E：設定 · Ctrl+Q：離開</translation>
    </message>
    <message>
        <source>{milliseconds} ms on the {device}</source>
        <translation>{device} 耗時 {milliseconds} 毫秒</translation>
    </message>
</context>
<context>
    <name>QueryBar</name>
    <message>
        <source>Neighbours</source>
        <translation>近鄰</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路徑</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>書寫者</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Go to no.</source>
        <translation>前往編號</translation>
    </message>
</context>
<context>
    <name>QueryPanel</name>
    <message>
        <source>Draw here</source>
        <translation>在這裡寫</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>你的筆跡</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查詢</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>The window will close once your changes are saved.</source>
        <translation>變更儲存完成後，視窗就會關閉。</translation>
    </message>
    <message>
        <source>Some changes are not saved, and will be lost if you quit.</source>
        <translation>部分變更尚未儲存，結束後將會遺失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要結束</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>My handwriting twins</source>
        <translation>我的筆跡雙胞胎</translation>
    </message>
</context>
<context>
    <name>ResultsPanel</name>
    <message>
        <source>Your 28×28</source>
        <translation>你的 28×28</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>下一個疑點</translation>
    </message>
    <message>
        <source>Wrong? Teach it</source>
        <translation>錯了？教它</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Best match: {}</source>
        <translation>最相符：{}</translation>
    </message>
    <message>
        <source>It looks like {}</source>
        <translation>看起來像{}</translation>
    </message>
    <message>
        <source>Mirrored: {}</source>
        <translation>左右相反：{}</translation>
    </message>
    <message>
        <source>Your choice: {}</source>
        <translation>你的選擇：{}</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>已複製文字。</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>The writer&apos;s name</source>
        <translation>書寫者的名字</translation>
    </message>
    <message>
        <source>The labels, separated by commas</source>
        <translation>標籤，以逗號分隔</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>{}, please draw</source>
        <translation>{}，請寫</translation>
    </message>
    <message>
        <source>{number} of {total}. Press Enter when it is done.</source>
        <translation>{number}／{total}。寫好後按 Enter。</translation>
    </message>
    <message>
        <source>Thank you, {}</source>
        <translation>謝謝你，{}</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>下一位是誰？</translation>
    </message>
    <message>
        <source>A guided round</source>
        <translation>引導式收集</translation>
    </message>
    <message>
        <source>One writer draws each label in turn. The examples keep the writer&apos;s name.</source>
        <translation>由一個人依序寫出每個標籤，範例會記下書寫者的名字。</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>Runs</source>
        <translation>測試紀錄</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tests</source>
        <translation>
            <numerusform>%Ln 張測試圖</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanScene</name>
    <message>
        <source>The drawing</source>
        <translation>手寫的圖</translation>
    </message>
    <message>
        <source>Nearest so far</source>
        <translation>目前最接近</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Set up the exhibit</source>
        <translation>設定展覽</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Activities and languages</source>
        <translation>活動與語言</translation>
    </message>
    <message>
        <source>Screens and lock</source>
        <translation>螢幕與鎖定</translation>
    </message>
    <message>
        <source>The day&apos;s figures</source>
        <translation>當日統計</translation>
    </message>
    <message>
        <source>Start as presenter</source>
        <translation>以簡報模式開始</translation>
    </message>
    <message>
        <source>Save and start</source>
        <translation>儲存並開始</translation>
    </message>
    <message>
        <source>Open an event.toml…</source>
        <translation>開啟 event.toml…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>To leave the exhibit, press {}. With a PIN, you can also hold its title for 5 seconds.</source>
        <translation>按 {} 即可離開展覽。設有 PIN 碼時，也可以長按標題 5 秒。</translation>
    </message>
    <message>
        <source>Write the accent colour as in #e4007c, or choose one.</source>
        <translation>請以 #e4007c 的格式輸入強調色，或直接選一個。</translation>
    </message>
    <message>
        <source>Choose at least one language.</source>
        <translation>請至少選擇一種語言。</translation>
    </message>
    <message>
        <source>The audience needs another screen than the visitors.</source>
        <translation>觀眾螢幕不能與參觀者螢幕相同。</translation>
    </message>
    <message>
        <source>The PIN must be 4 to 12 digits, or empty.</source>
        <translation>PIN 碼必須是 4 到 12 位數字，或留白。</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Q</source>
        <translation>Ctrl+Alt+Shift+Q</translation>
    </message>
    <message>
        <source>Start without saving</source>
        <translation>不儲存直接開始</translation>
    </message>
</context>
<context>
    <name>SetupForm</name>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>標誌</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>與視窗相同</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色彩</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>強調色</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>連結</translation>
    </message>
    <message>
        <source>Shown as a QR code</source>
        <translation>以 QR 碼顯示</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Its own title (optional)</source>
        <translation>此語言的標題（選填）</translation>
    </message>
    <message>
        <source>Starting language</source>
        <translation>起始語言</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>活動</translation>
    </message>
    <message>
        <source>Visitors&apos; screen</source>
        <translation>參觀者螢幕</translation>
    </message>
    <message>
        <source>Audience screen</source>
        <translation>觀眾螢幕</translation>
    </message>
    <message>
        <source>Show the mouse pointer</source>
        <translation>顯示滑鼠游標</translation>
    </message>
    <message>
        <source>Pause before a new drawing</source>
        <translation>停頓多久後換新圖</translation>
    </message>
    <message>
        <source>Countdown starts after</source>
        <translation>多久後開始倒數</translation>
    </message>
    <message>
        <source>Countdown lasts</source>
        <translation>倒數時間</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 碼</translation>
    </message>
    <message>
        <source>4 to 12 digits, asked for on leaving</source>
        <translation>4 到 12 位數字，離開時須輸入</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>{}: not connected</source>
        <translation>{}：未連接</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>SetupPreview</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Draw a digit here</source>
        <translation>在這裡寫一個數字</translation>
    </message>
    <message>
        <source>Draw a digit. Who writes it like you?</source>
        <translation>寫一個數字。誰的字跟你最像？</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>The search is not running.</source>
        <translation>搜尋未在執行。</translation>
    </message>
    <message>
        <source>The search is loading. You can draw already.</source>
        <translation>搜尋載入中，你可以先開始寫。</translation>
    </message>
    <message>
        <source>Ready, on the {}</source>
        <translation>已就緒，使用 {}</translation>
    </message>
    <message numerus="yes">
        <source>Compared with %Ln examples in {time} ms on the {device}</source>
        <translation>
            <numerusform>以 {device} 在 {time} 毫秒內比較了 %Ln 個範例</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SymbolPrompt</name>
    <message>
        <source>That is new to me!</source>
        <translation>這個我沒見過！</translation>
    </message>
</context>
<context>
    <name>TeachGame</name>
    <message>
        <source>the cat</source>
        <translation>貓咪</translation>
    </message>
    <message>
        <source>the fish</source>
        <translation>小魚</translation>
    </message>
    <message>
        <source>the rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>That is your sign for {}!</source>
        <translation>這是你代表{}的符號！</translation>
    </message>
    <message>
        <source>Now draw one of your signs, and I will guess</source>
        <translation>現在畫一個你的符號，讓我猜猜看</translation>
    </message>
    <message>
        <source>Draw the same sign once more</source>
        <translation>再畫一次同樣的符號</translation>
    </message>
    <message>
        <source>Invent a secret sign for {}</source>
        <translation>幫{}發明一個祕密符號</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Copy image</source>
        <translation>複製圖片</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>TwinsBoard</name>
    <message>
        <source>Your twin is one of {}</source>
        <translation>你的雙胞胎就在這 {} 個之中</translation>
    </message>
</context>
<context>
    <name>TwinsGame</name>
    <message>
        <source>Take a photo!</source>
        <translation>拍張照吧！</translation>
    </message>
    <message>
        <source>Draw your {digit} ({step} of {steps})</source>
        <translation>寫下你的 {digit}（{step}／{steps}）</translation>
    </message>
</context>
<context>
    <name>UnsavedBanner</name>
    <message>
        <source>Save again</source>
        <translation>再次儲存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
</context>
<context>
    <name>VisitFigures</name>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>VoteScene</name>
    <message>
        <source>Even its nearest neighbour does not make it a digit</source>
        <translation>就算有最近鄰，它仍不是數字</translation>
    </message>
    <message>
        <source>Its nearest neighbour says {}. That is my answer!</source>
        <translation>它的最近鄰是 {}，這就是我的答案！</translation>
    </message>
    <message>
        <source>A close call: its nearest neighbours vote for {}</source>
        <translation>難分高下：最近鄰們投票選出 {}</translation>
    </message>
    <message>
        <source>Its nearest neighbours vote for {}. That is my answer!</source>
        <translation>最近鄰們投票選出 {}，這就是我的答案！</translation>
    </message>
    <message>
        <source>{share} for {label}</source>
        <translation>{share} 投給 {label}</translation>
    </message>
    <message>
        <source>The drawing</source>
        <translation>手寫的圖</translation>
    </message>
</context>
<context>
    <name>WelcomePanel</name>
    <message>
        <source>A digit</source>
        <translation>一個數字</translation>
    </message>
    <message>
        <source>A crossed 7</source>
        <translation>加橫的 7</translation>
    </message>
    <message>
        <source>4 or 9?</source>
        <translation>4 還是 9？</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>多位數</translation>
    </message>
    <message>
        <source>A doodle</source>
        <translation>塗鴉</translation>
    </message>
    <message>
        <source>A page</source>
        <translation>一整頁</translation>
    </message>
    <message>
        <source>A drawing, for example</source>
        <translation>示範筆跡</translation>
    </message>
    <message>
        <source>Collect handwriting in a guided round…</source>
        <translation>依引導收集筆跡…</translation>
    </message>
    <message>
        <source>Or try one of these</source>
        <translation>或試試這些</translation>
    </message>
    <message>
        <source>Teach it anything</source>
        <translation>什麼都能教它</translation>
    </message>
    <message>
        <source>Draw it, type its name and press Enter. The name stays for the next one.</source>
        <translation>畫好後輸入名稱，再按 Enter。名稱會留給下一張。</translation>
    </message>
    <message>
        <source>Who writes it like you?</source>
        <translation>誰的字跟你最像？</translation>
    </message>
    <message>
        <source>Draw a digit, and the most similar example tells what it is.</source>
        <translation>寫一個數字，最相似的範例會告訴你它是什麼。</translation>
    </message>
    <message>
        <source>Its match: {}</source>
        <translation>最相符：{}</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>載入中…</translation>
    </message>
</context>
<context>
    <name>WorkerSupervisor</name>
    <message>
        <source>Your changes were not saved.</source>
        <translation>你的變更未儲存。</translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation>沒有回應</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly ({}).</source>
        <translation>搜尋意外停止（{}）。</translation>
    </message>
    <message>
        <source>Your last change may not have been saved.</source>
        <translation>你的最後一項變更可能未儲存。</translation>
    </message>
</context>
<context>
    <name>WriterGraph</name>
    <message>
        <source>Who is nearest to whom</source>
        <translation>誰和誰最接近</translation>
    </message>
</context>
<context>
    <name>WritersPanel</name>
    <message>
        <source>Who writes like me?</source>
        <translation>誰的字像我？</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>書寫者</translation>
    </message>
    <message>
        <source>All by this writer</source>
        <translation>此人的所有範例</translation>
    </message>
    <message>
        <source>Who is nearest to whom</source>
        <translation>誰和誰最接近</translation>
    </message>
    <message numerus="yes">
        <source>%Ln writers</source>
        <translation>
            <numerusform>%Ln 位書寫者</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a few digits side by side. The more, the better.</source>
        <translation>並排寫幾個數字，越多越好。</translation>
    </message>
    <message>
        <source>No writers yet.</source>
        <translation>還沒有書寫者。</translation>
    </message>
    <message>
        <source>These examples name no writer.

Collect a round from each person on the Draw page, or give a writer&apos;s name when you import a file.</source>
        <translation>這些範例沒有記錄書寫者。

請在「書寫」頁向每個人收集一輪，或在匯入檔案時填上書寫者的名字。</translation>
    </message>
    <message>
        <source>It takes two writers to compare.</source>
        <translation>至少要有兩位書寫者才能比較。</translation>
    </message>
    <message>
        <source>Comparing each with all the others…</source>
        <translation>正在逐一與其他範例比較…</translation>
    </message>
    <message>
        <source>{writer} writes most like {nearest}.</source>
        <translation>{writer} 的字最像 {nearest}。</translation>
    </message>
    <message numerus="yes">
        <source>The ring shows the %Ln nearest writers.</source>
        <translation>
            <numerusform>圓環顯示最接近的 %Ln 位書寫者。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln examples</source>
        <translation>
            <numerusform>%Ln 個範例</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_VerdictView</name>
    <message>
        <source>For example</source>
        <translation>例如</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>This misled it</source>
        <translation>被這個誤導</translation>
    </message>
    <message>
        <source>Its nearest</source>
        <translation>最接近的</translation>
    </message>
</context>
</TS>
