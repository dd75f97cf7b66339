<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tilebench</groupId>
    <artifactId>tilebench-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>solver-api</artifactId>
  <description>Boards, moves, and the Solver and Heuristic interfaces</description>

  <build>
    <!-- The contract is part of the product, so it is built even when tests are skipped. -->
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <includes>
                <include>org/tilebench/api/contract/*</include>
                <include>org/tilebench/api/internal/broken/*</include>
              </includes>
              <excludes>
                <exclude>**/*Test.class</exclude>
                <exclude>**/*Test$*.class</exclude>
              </excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
