// Texts as people bring them, and the graphs that they mean.
#pragma once

#include <string_view>
#include <vector>

namespace nimlab::formats {

struct Sample {
  std::string_view text;
  std::string_view format;
  std::string_view graphs;
};

/// Each of these has one sensible reading, and raises no doubt.
inline std::vector<Sample> clear_samples() {
  return {
      {">>graph6<<Ch\n", "graph6", "0-1 1-2 2-3"},
      {"Bg\n# next\n:An\n&AO\n", "graph6", "0-1 1-2 | 0-1 | 0>1"},
      {"@\n", "graph6", "0"},
      {"b'>>graph6<<Ch\\n'", "graph6", "0-1 1-2 2-3"},
      {"sage: G.graph6_string()\n'C\\\\'\n", "graph6", "0-2 1-2 0-3 2-3"},
      {"\"C\\\"\n", "graph6", "0-2 1-2 0-3 2-3"},
      {"['Bg', 'A_']", "expression", "0-1 1-2 | 0-1"},
      {"1 2 7\n2 3 7\n", "edges", "1-2 2-3"},
      {"1 2\n2 3\n3 4\n", "edges", "1-2 2-3 3-4"},
      {"0 1\n1 2\n", "edges", "0-1 1-2"},
      {"1 2\n", "edges", "1-2"},
      {"12 23 34", "edges", "12-23"},
      {"1 2 3\n2 3 3\n3 1 2\n4 1 2\n", "edges", "1-2 2-3 3-1 4-1"},
      {"x y\n1 2\n2 3\n", "edges", "1-2 2-3"},
      {"s 1\ns 2\n1 2\n2 3\n3 4\n4 5\n5 6\n6 t\n", "edges", "s-1 s-2 1-2 2-3 3-4 4-5 5-6 6-t"},
      {"5 2\n1 2\n2 3\n3 4\n4 5\n1 3\n", "edges", "5-2 1-2 2-3 3-4 4-5 1-3"},
      {"from,to\na,b\nfrom,to\nc,d\n", "edges", "a-b c-d"},
      {"Source,Target,Type\na,b,Directed\nb,c,Undirected\n", "edges", "a>b b>c c>b"},
      {"source;target\nDoe, J;Li\nLi;Bo\n", "edges", "Doe, J-Li Li-Bo"},
      {"#source,target\na,b\nb,c\n", "edges", "a-b b-c"},
      {"1,2 # first\n#2,4\n2,3\n", "edges", "1-2 2-3"},
      {"sage: thyme\nthyme: dill\n", "adjacency", "sage-thyme thyme-dill"},
      {"a: {'b', 'c'}\nb: {}\n", "adjacency", "a-b a-c"},
      {"a b\nb c\nc\n", "adjacency", "a-b b-c"},
      {"5 3\n1 2\n2 3\n3 4\n", "contest", "1-2 2-3 3-4 5"},
      {"6 2\n2 5 3\n6 3 3\n", "contest", "2-5 6-3 1 4"},
      {"[[], [2], [1]]", "neighbours", "1-2 0"},
      {"3 2\n0 1\n1 2\n", "contest", "0-1 1-2"},
      {"3 2\n1 2 5\n1 3 5\n", "contest", "1-2 1-3"},
      {"digraph { edge [dir=back]; a -> b; { edge [dir=none] b -> c } c -> d; d -> e [dir=forward] }", "dot",
       "b>a b>c c>b d>c d>e"},
      {"graph { a -- b [dir=forward] }", "dot", "a>b"},
      {"graph { Ana; ANA; Ana -- ANA }", "dot", "Ana-ANA"},
      {R"({"nodes": [{"id": "a"}, {"id": "A"}], "links": [{"source": "a", "target": "A"}]})", "node-link",
       "a-A"},
      {R"({"nodes": [{"id": 1}, {"id": 0}, {"id": 2}], "links": [{"source": 0, "target": 2}]})", "node-link",
       "0-2 1"},
      {R"({"options": {"type": "mixed"}, "nodes": [{"key": "a"}, {"key": "b"}, {"key": "c"}], "edges":)"
       R"( [{"source": "a", "target": "b", "undirected": true}, {"source": "b", "target": "c", "directed": true}]})",
       "node-link", "a>b b>a b>c"},
      {"1 2 7\n2 3 7\n3 1 7\n", "edges", "1-2 2-3 3-1"},
      {"1 2 0,5\n2 3 -1,5\n", "edges", "1-2 2-3"},
      {"1;2;0,5\n2;3;1\n", "edges", "1-2 2-3"},
      {"1, 2\n2 3\n3\t4\n4,5\n", "edges", "1-2 2-3 3-4 4-5"},
      {"1 2, 2 3, 3 4\n", "edges", "1-2 2-3 3-4"},
      {"1,2 2,3 3,4\n", "edges", "1-2 2-3 3-4"},
      {"1.000000e+00 2.000000e+00\n2.000000e+00 1.000000e+01\n", "edges", "1-2 2-10"},
      {"# made by hand\n% too\na b # first\nb c\n", "edges", "a-b b-c"},
      {"0 1 {'weight': 3, 'colour': 'red'}\n1 2 {}\n", "edges", "0-1 1-2"},
      {"a|b\nb|c\n", "edges", "a-b b-c"},
      {"u v\nv w\n", "edges", "u-v v-w"},
      {"start a\na end\n", "edges", "start-a a-end"},
      {"Source;Target\nZoë;Li\nLi;Ana\n", "edges", "Zoë-Li Li-Ana"},
      {"Friends of mine\nid,Target,Source\n1,b,a\n2,c,b\n", "edges", "a-b b-c"},
      {",source,target,weight\n0,5,6,1.5\n1,6,7,2\n", "edges", "5-6 6-7"},
      {"sep=;\n;;\n;from;to\n;a;b\n;b;c\n", "edges", "a-b b-c"},
      {"| from | to |\n|---|---|\n| a | b |\n| b | c |\n", "edges", "a-b b-c"},
      {"Who,Whom,Times\nAna,Li,3\nLi,Bo,4\n", "edges", "Ana-Li Li-Bo"},
      {"New York,\"Washington, DC\"\nNew York,O'Hare\n", "edges", "New York-Washington, DC New York-O'Hare"},
      {"\"a, b\" c\nc \"d, e\"\n", "edges", "a, b-c c-d, e"},
      {"Jean-Luc,Mary-Ann\nMary-Ann,Li-Na\n", "edges", "Jean-Luc-Mary-Ann Mary-Ann-Li-Na"},
      {"'1 2\\n2 3\\n'", "edges", "1-2 2-3"},
      {"a-b, b-c, d", "pairs", "a-b b-c d"},
      {"0-1, 2", "pairs", "0-1 2"},
      {"a-b\nb-c\n", "pairs", "a-b b-c"},
      {"0-1 1-2 2-3", "pairs", "0-1 1-2 2-3"},
      {"a -> b -> c\nc -> a\n", "pairs", "a>b b>c c>a"},
      {"1 -> 2\n2 -> 3\n", "pairs", "1>2 2>3"},
      {"New York - Saint-Malo\nSaint-Malo - Rome\n", "pairs", "New York-Saint-Malo Saint-Malo-Rome"},
      {"4 4\n1 2\n2 3\n1 3\n3 4\n", "contest", "1-2 2-3 1-3 3-4"},
      {"4 2\n0 1 9\n1 2 9\n", "contest", "0-1 1-2 3"},
      {"Graph 1, order 4.\n4 3\n0 1  1 2\n2 3\n", "contest", "0-1 1-2 2-3"},
      {"Graph 1, order 4.\n0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0\n", "matrix", "0-1 1-2 2-3"},
      {"3\n1 2\n1 3\n", "contest", "1-2 1-3"},
      {"2\n2 1\n1 2\n3 1\n2 3\n", "contest", "1-2 | 2-3 1"},
      {"%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2\n", "contest", "2-1 3-2"},
      {"1: 2 3\n2: 1 3\n3: 1 2 4\n4: 3\n", "adjacency", "1-2 1-3 2-3 3-4"},
      {"a -> b, c\nb -> c\nd ->\n", "adjacency", "a-b a-c b-c d"},
      {"0: [1, 2]\n1: [0]\n2: [0]\n", "adjacency", "0-1 0-2"},
      {"Graph 1, order 2.\n  0 : 1;\n  1 : 0;\nGraph 2, order 1.\n  0 : ;\n", "adjacency", "0-1 | 0"},
      {"# GMT\n0 1 2\n1 2\n2 3\n3\n", "adjacency", "0-1 0-2 1-2 2-3"},
      {"[[1], [0, 2], [1], []]", "neighbours", "0-1 1-2 3"},
      {"0 1 0\n1 0 1\n0 1 0\n", "matrix", "0-1 1-2"},
      {"3\n0 5 0\n5 0 2\n0 2 0\n", "matrix", "0-1 1-2"},
      {"010\n001\n000\n", "matrix", "0>1 1>2"},
      {",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n", "matrix", "a-b b-c"},
      {"name;C;B;A\na;;1;\nb;1;;1\nc;;1;\n", "matrix", "a-b b-c"},
      {"a,b,c\n0,1,0\n1,0,1\n0,1,0\n", "matrix", "a-b b-c"},
      {"     0    1    2\n0  0.0  1.0  0.0\n1  1.0  0.0  1.0\n2  0.0  1.0  0.0\n", "matrix", "0-1 1-2"},
      {"array([[0., 1., 0.],\n       [1., 0., 1.],\n       [0., 1., 0.]], dtype=float32)", "matrix",
       "0-1 1-2"},
      {"[[0 1 0]\n [1 0 1]\n [0 1 0]]", "matrix", "0-1 1-2"},
      {"[0 1 0]\n[1 0 1]\n[0 1 0]\n", "matrix", "0-1 1-2"},
      {"A = [0 1 0; 1 0 1; 0 1 0];", "matrix", "0-1 1-2"},
      {"Out[3]= {{0, 1, 0}, {1, 0, 1}, {0, 1, 0}}", "matrix", "0-1 1-2"},
      {"[(0, 1), (1, 2), (0, 2), (2, 3)]", "edges", "0-1 1-2 0-2 2-3"},
      {"[[0, 1], [1, 2]]", "edges", "0-1 1-2"},
      {"(0, 1)\n(1, 2)\n", "edges", "0-1 1-2"},
      {">>> G.edges\nEdgeView([('a', 'b'), ('b', \"it's\")])\n>>>", "edges", "a-b b-it's"},
      {"OutEdgeDataView([(0, 1, {'weight': 2}), (1, 2, {})])", "edges", "0>1 1>2"},
      {"[(0, 1, None), (1, 2, None)]", "edges", "0-1 1-2"},
      {"[((0, 0), (0, 1)), ((0, 1), (1, 1))]", "edges", "(0,0)-(0,1) (0,1)-(1,1)"},
      {"[(np.int64(0), np.int64(1))]", "edges", "0-1"},
      {"Graph([[1, 2, 3], [(1, 2)]])", "edges", "1-2 3"},
      {"{0: [1, 2], 1: [0], 2: [0], 3: []}", "expression", "0-1 0-2 3"},
      {"AdjacencyView({0: {1: {'weight': 4}}, 1: {0: {'weight': 4}}})", "expression", "0-1"},
      {"{1 <-> 2, 2 <-> 3}", "expression", "1-2 2-3"},
      {"{1->2, 2 \\[DirectedEdge] 3}", "expression", "1>2 2>3"},
      {"Graph[{1, 2, 3}, {UndirectedEdge[1, 2]}, {VertexLabels -> {\"Name\"}}]", "expression", "1-2 3"},
      {"Graph[{a <-> b}, VertexLabels -> Automatic]", "expression", "a-b"},
      {"c example\np edge 4 2\ne 1 2\ne 2 3\n", "dimacs", "1-2 2-3 4"},
      {"P SP 2 1\nA 1 2 30\n", "dimacs", "1>2"},
      {"p edge 3 1\ncomment\nn 1 5\nd 1 L2\nv 0.5\nx MAXLENGTH 1\ne 1 2\ns col 2\nb 2\nl 1 1\n", "dimacs",
       "1-2 3"},
      {"graph [ node [ id +1 label \"&Eacute;lo&iuml;se\" source \"a\" source \"b\" ] node [ id 02 label "
       "\"&yuml;&x;\" ]\n"
       "# a line of its own\nedge [ id 1 source 1 target 2 value -1.5E+3 ] node [ label \"[#]\" ] directed 0 "
       "]",
       "gml", "Éloïse-ÿ&x; [#]"},
      {R"(<graphml><key id="d0" for="node" attr.name="name"/><graph edgedefault="undirected" parse.edges="1">)"
       R"(<desc>x</desc><node id="n0"><data key="d0">Ana</data><port name="p"/></node><node id="n1">)"
       R"(<data key="d0">Li &amp; Bo</data></node><edge source=" n1 " target="n0" targetport="p" directed="1"/>)"
       R"(</graph></graphml>)",
       "graphml", "Li & Bo>Ana"},
      {"graph {\n  a -- b\n  b -- c\n}\n", "dot", "a-b b-c"},
      {"/* x */ Strict DiGraph \"G\" { node [shape=box]; rankdir=LR; a:n -> {b c} -> \"d \" + \"e\" "
       "[label=\"]\"] }",
       "dot", "a>b a>c b>d e c>d e"},
      {"graph {\n\"Bo\";\n\"Cy\";\n}\n", "dot", "Bo Cy"},
      {"[\n\"Bg\",\n\"A_\"\n]\n", "expression", "0-1 1-2 | 0-1"},
      {"graph{subgraph s{a} subgraph s{b}--c // d--e\n-1--<<b>x</b>>}graph{z}", "dot",
       "a-c b-c -1-<b>x</b> | z"},
      {"Creator \"me\"\ngraph [ edge [ source 7 target 8 ] node [ id 7 label \"Zo&#235;\" graphics [ id 1 ] "
       "]\n"
       "node [ id 8 label \"a&amp;b\" ] directed 1 ]",
       "gml", "Zoë>a&b"},
      {"graph [ node [ id 1 label \"x\" ] node [ id 2 label \"x\" ] edge [ source 1 target 2 ] ]", "gml",
       "1-2"},
      // An index or a time comes first: pandas' to_csv, R's write.csv and write.table, and both read back.
      {",0,1\n0,0,1\n1,1,2\n2,2,3\n", "edges", "0-1 1-2 2-3"},
      {",0,1,2\n0,0,1,5\n1,1,2,7\n2,2,3,1\n3,3,4,1\n", "edges", "0-1 1-2 2-3 3-4"},
      {",a,b\n0,Ana,Li\n1,Li,Bo\n", "edges", "Ana-Li Li-Bo"},
      {",u,v,weight\n3,11,12,0.5\n7,12,13,2\n", "edges", "11-12 12-13"},
      {"\"\",\"V1\",\"V2\"\n\"1\",11,12\n\"2\",12,13\n\"3\",13,14\n", "edges", "11-12 12-13 13-14"},
      {"\"from\" \"to\"\n\"1\" 11 12\n\"2\" 12 13\n", "edges", "11-12 12-13"},
      {"Unnamed: 0,a,b\n0,11,12\n1,12,13\n2,13,14\n", "edges", "11-12 12-13 13-14"},
      {"X,V1,V2\n1,11,12\n2,12,13\n3,13,14\n", "edges", "11-12 12-13 13-14"},
      {"id,node1,node2\n1,11,12\n2,12,13\n3,13,14\n", "edges", "11-12 12-13 13-14"},
      {"time node1 node2\n0 11 12\n1 12 13\n2 13 14\n", "edges", "11-12 12-13 13-14"},
      {",date,user_a,user_b\n0,2020-01-05,Ana,Li\n1,2020-02-01,Li,Bo\n", "edges", "Ana-Li Li-Bo"},
      {"0 1", "edges", "0-1"},
      {"x y w\n1 2 5\n2 3 7\n3 4 9\n", "edges", "1-2 2-3 3-4"},
      {"# edges\n1 2\n2 3\n", "edges", "1-2 2-3"},
      // Maple and igraph count the vertices first.
      {"Graph(5, {{1,2},{2,3},{3,4}})", "edges", "1-2 2-3 3-4 5"},
      {"Graph(n=4, edges=[(0, 1), (1, 2)], directed=True)", "edges", "0>1 1>2 3"},
      // yEd draws a node's label, and keeps its description as data.
      {R"(<graphml xmlns:y="y"><key for="node" id="d5" attr.name="description"/>)"
       R"(<key for="node" id="d6" yfiles.type="nodegraphics"/><graph edgedefault="undirected">)"
       R"(<node id="n0"><data key="d5">x</data><data key="d6"><y:ShapeNode><y:Fill color="#FC0"/>)"
       R"(<y:NodeLabel hasText="false"/><y:NodeLabel>Ana<y:LabelModel><y:Smart/></y:LabelModel></y:NodeLabel>)"
       R"(</y:ShapeNode></data></node><node id="n1"><data key="d6"><y:GenericNode>)"
       R"(<y:NodeLabel><![CDATA[Li]]></y:NodeLabel></y:GenericNode></data></node>)"
       R"(<edge source="n0" target="n1"/></graph></graphml>)",
       "graphml", "Ana-Li"},
      // yEd Live.
      {R"(<graphml><key id="d4" for="node" attr.name="NodeLabels"/><graph><node id="n0"><data key="d4">)"
       R"(<x:List><y:Label><y:Label.Text>Ana</y:Label.Text></y:Label></x:List></data></node><node id="n1">)"
       R"(<data key="d4"><x:List><y:Label Text="Li"/></x:List></data></node></graph></graphml>)",
       "graphml", "Ana Li"},
      {"<?xml version='1.0'?>\n<graphml><graph><node id='a'/></graph></graphml>\n"
       "<?xml version='1.0'?>\n<graphml><graph><node id='b'/></graph></graphml>\n",
       "graphml", "a | b"},
      {R"(<?xml version="1.0"?><!-- <a> --><g:graphml xmlns:g="x"><g:graph edgedefault="directed">)"
       R"(<g:edge source="a&amp;" target="c"/><g:node id="a&amp;"><g:data><node id="no"/></g:data></g:node>)"
       R"(<g:node id='b'><g:graph><g:node id="c"/></g:graph></g:node></g:graph></g:graphml>)",
       "graphml", "a&>c b"},
      {R"({"directed": false, "graph": {}, "nodes": [{"id": 2}, {"id": 1}, {"id": "\u00eb"}],)"
       R"( "links": [{"source": 2, "target": "ë"}]})",
       "node-link", "2-ë 1"},
      {"{'directed': True, 'nodes': [{'id': 0}, {'id': 1}], 'edges': [{'source': 1, 'target': 0}]}",
       "node-link", "1>0"},
      {R"({"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 0, "target": 1}]})", "node-link",
       "a-b"},
      {R"({"elements": {"nodes": [{"data": {"id": "a"}}, {"data": {"id": "b"}}],)"
       R"( "edges": [{"data": {"source": "a", "target": "b"}}]}})",
       "node-link", "a-b"},
      {R"([{"from": 1, "to": 2}, {"from": 2, "to": 3}])", "node-link", "1-2 2-3"},
  };
}

}  // namespace nimlab::formats
